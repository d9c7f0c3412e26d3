import type { Configuration } from '../../effective/configuration';
import { guardsReads } from '../../permissions/bash/paths';
import { decide } from '../../permissions/decide';
import { policyOf } from '../../permissions/policy';
import { quoted } from '../phrases';

/** For each path, why Claude may not read it; undefined where it may, if only after a prompt. */
export function readDenials(configuration: Configuration, paths: readonly string[]): (string | undefined)[] {
  // An explorer asks about thousands of paths, none of which is worth caching or watching.
  const policy = { ...policyOf(configuration), host: configuration.workspace.disk, hooks: [] };
  if (!guardsReads(policy)) return paths.map(() => undefined);
  return paths.map((file_path) => {
    const { decision, reason } = decide(policy, { tool_name: 'Read', tool_input: { file_path } });
    return decision === 'deny' ? quoted(reason) : undefined;
  });
}

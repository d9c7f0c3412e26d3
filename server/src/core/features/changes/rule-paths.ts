import { TOOLS } from '#schemas/catalog/tools';
import type { Configuration } from '../../effective/configuration';
import type { Origin } from '../../effective/entry';
import { anchorsOf } from '../../permissions/compile';
import { parsePathPattern, posixPath } from '../../permissions/matchers/path';
import { formatRule, parseRule, type Behavior } from '../../syntax/permission-rule';
import { below } from '../../text/paths';

type Home = Pick<Origin, 'scope' | 'file'>;

/** The rule as another file must spell it to mean the same: `/src` starts from a folder that depends on the scope. */
export function respelled(
  { workspace: { host }, cwd }: Configuration,
  rule: string,
  behavior: Behavior,
  from: Home,
  to: Home,
): string {
  const { tool, content } = parseRule(rule, behavior);
  if (content === undefined || TOOLS.get(tool)?.specifier !== 'path') return rule;
  const { source, home } = anchorsOf(from, { host, cwd });
  const isMoved = source !== anchorsOf(to, { host, cwd }).source;
  if (!isMoved || parsePathPattern(content, behavior)?.anchor !== 'source') return rule;
  const fromHome = below(home, source);
  const folder = fromHome === undefined ? `/${posixPath(source)}` : `~/${fromHome}`;
  return formatRule({ tool, content: folder.replace(/\/$/, '').replaceAll(/[*?[\\]/g, '\\$&') + content });
}

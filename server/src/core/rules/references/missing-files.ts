import type { Host } from '../../text/host';
import { nearest } from '../../text/nearest';
import { basename, dirname } from '../../text/paths';
import { code } from '../../text/wording';
import type { Fix } from '../rule';

/** The name beside a missing file that was plainly meant: a slip, another case, or the same with an extension. */
export function lookalikeOf(host: Host, file: string): string | undefined {
  const name = basename(file);
  const siblings = host.list(dirname(file)).flatMap((entry) => (entry.name === name ? [] : entry.name));
  return nearest(name, siblings) ?? siblings.find((sibling) => sibling.replace(/\.\w+$/, '') === name);
}

/** Whether the path leads to something that a build or an installation makes. */
export const isGenerated = (path: string): boolean =>
  /(?:^|\/)(?:node_modules|\.?venv|vendor)\/|(?:^|\/)(?:dist|build|target|out)\/(?!.*\.(?:sh|py|md)$)/.test(path);

export const creation = (file: string, text = ''): Fix => ({
  title: `Create ${code(basename(file))}`,
  changes: [
    { kind: 'create', file, text },
    ...(text.startsWith('#!') ? [{ kind: 'make-executable', file } as const] : []),
  ],
});

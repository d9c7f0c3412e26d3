import { TEXT_EXTENSIONS } from '#schemas/catalog/loading';
import type { ConfigDocument } from '../../documents/document';
import { importsIn, type Import } from '../../syntax/markdown';
import type { Host } from '../../text/host';
import { basename, dirname, expandHome, resolve } from '../../text/paths';

export interface ResolvedImport extends Import {
  /** Absolute, with links left as they are. */
  readonly target: string;
  /** Why it loads nothing, whatever the settings. */
  readonly problem: 'missing' | 'folder' | 'not-text' | undefined;
}

/** The imports of a memory file or a rule. Those of a symlink start from the file that it leads to. */
export function resolveImports(host: Host, { file, text, body }: ConfigDocument): ResolvedImport[] {
  return importsIn(text, body).map((found) => {
    const target = resolve(dirname(host.realPath(file)), expandHome(found.path, host.places.home));
    return { ...found, target, problem: problemOf(host, target) };
  });
}

function problemOf(host: Host, target: string): ResolvedImport['problem'] {
  const kind = host.kindOf(target);
  if (!kind) return 'missing';
  if (kind === 'directory') return 'folder';
  const extension = /.\.([^.]*)$/.exec(basename(target))?.[1];
  return extension === undefined || TEXT_EXTENSIONS.has(extension.toLowerCase()) ? undefined : 'not-text';
}

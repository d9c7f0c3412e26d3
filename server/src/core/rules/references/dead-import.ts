import { MAX_IMPORT_HOPS, TEXT_EXTENSIONS } from '#schemas/catalog/loading';
import type { ConfigDocument } from '../../documents/document';
import { resolveImports, type ResolvedImport } from '../../effective/memory/imports';
import { nearImportsIn } from '../../syntax/markdown';
import type { Host } from '../../text/host';
import { Lines } from '../../text/lines';
import { basename, dirname, isWithin, join, relative, resolve } from '../../text/paths';
import { slice, span } from '../../text/span';
import { code } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { changeTo } from '../fixes';
import { shownPath } from '../flaw';
import type { Finding, Rule } from '../rule';
import { creation, lookalikeOf } from './missing-files';

const example = (path: string) => ({ '.claude/CLAUDE.md': `Follow @${path}.\n`, 'docs/git.md': 'Rebase first.\n' });

export const deadImport: Rule = {
  code: 'dead-import',
  severity: 'warning',
  explanation:
    'An `@path` loads nothing, and Claude Code does not say so. The path starts from the file that holds it, and case counts. Only text files load, and only through four imports in a row. A mention of a person or a package is left alone.',
  wrong: example('docs/git.md'),
  right: example('../docs/git.md'),
  kinds: ['memory', 'rule'],
  *check(document, workspace) {
    const imports = resolveImports(workspace.host, document);
    const visited = new Set([document.file, ...imports.map(({ target }) => target)]);
    yield* unrecognised(document, workspace.host, visited);
    for (const found of imports) {
      const finding = found.problem && findingOn(found, document, workspace.host);
      if (finding) yield finding;
      if (!found.problem) yield* behind(found, document, workspace, visited);
    }
  },
};

/** Only where the file exists and is not imported as well, which leaves little doubt of what was meant. */
function* unrecognised(document: ConfigDocument, host: Host, imported: ReadonlySet<string>): Iterable<Finding> {
  const { file, text } = document;
  for (const { path, span: at } of nearImportsIn(text, document.body)) {
    const target = resolve(dirname(host.realPath(file)), path);
    if (imported.has(target) || host.kindOf(target) !== 'file') continue;
    yield {
      span: at,
      message: `This imports nothing. Write ${code(mentionOf(path))}, without quotes, after a space or at the start of a line.`,
    };
  }
}

const mentionOf = (path: string): string => `@${path.replaceAll(' ', '\\ ')}`;

/** Imported files are not checked by themselves, so what fails in them shows on the import that leads there. */
function* behind(
  first: ResolvedImport,
  importer: ConfigDocument,
  workspace: Workspace,
  visited: Set<string>,
): Iterable<Finding> {
  const { host } = workspace;
  const queue = [{ file: first.target, hops: 1 }];
  for (const { file, hops } of queue) {
    const document = workspace.document(file, importer.place);
    if (document?.refusal) {
      yield {
        span: first.span,
        message: `${shownPath(file, importer, host)} cannot be read: ${document.refusal.cause}.`,
      };
    }
    if (!document || !file.endsWith('.md')) continue;
    for (const found of resolveImports(host, document)) {
      if (visited.has(found.target)) continue;
      visited.add(found.target);
      const isTooDeep = !found.problem && hops >= MAX_IMPORT_HOPS;
      const finding = found.problem && findingOn(found, document, host);
      if (!found.problem && !isTooDeep) queue.push({ file: found.target, hops: hops + 1 });
      if (!isTooDeep && (!finding || finding.severity)) continue;
      const cause = isTooDeep ? `is more than ${MAX_IMPORT_HOPS} imports deep` : 'leads to no text file';
      yield {
        span: first.span,
        message: `${code(`@${found.path}`)} in ${shownPath(file, importer, host)} loads nothing: it ${cause}.`,
        related: [{ file, span: found.span, message: 'The import that loads nothing' }],
      };
    }
  }
}

const linesOf = ({ text }: ConfigDocument) => new Lines(text);

function findingOn(found: ResolvedImport, document: ConfigDocument, host: Host): Finding | undefined {
  const { path, target, problem, span: at } = found;
  const lines = document.derive(linesOf);
  const standsAlone = /^[\s*-]*@\S+\s*$/.test(slice(document.text, lines.spanOf(lines.positionAt(at.start).line)));
  const nothing = 'This imports nothing';
  if (problem !== 'missing') {
    const cause = problem === 'folder' ? 'it is a folder' : 'Claude Code imports only the text formats that it knows';
    return { span: at, severity: standsAlone ? undefined : 'info', message: `${nothing}: ${cause}.` };
  }
  const mended = mendedImport(found, document, host);
  if (!mended && !looksLikeFile(found, standsAlone, host)) return undefined;
  const isPersonal = !mended && (path.startsWith('~') || /\.local\./.test(path)) && document.place.scope !== 'user';
  const shown = shownPath(target, document, host);
  return {
    span: at,
    severity: isPersonal ? 'info' : undefined,
    message: `${nothing}: ${shown} does not exist.${mended ? ` Write ${code(mended.text)}.` : ''}`,
    fixes: () => [
      mended && changeTo(mended.text, mended),
      !mended && isWithin(document.place.root, target) && target.endsWith('.md') ? creation(target) : undefined,
    ],
  };
}

/** The file that was meant: from the project's root, with a space in its name, or with a slip. */
function mendedImport({ path, target, span: at }: ResolvedImport, { file, text, place }: ConfigDocument, host: Host) {
  const leadingTo = (meant: string, end = at.end) => ({
    span: span(at.start, end),
    text: mentionOf(relative(dirname(file), meant)),
  });
  const fromRoot = resolve(place.root, `./${path}`);
  if (host.kindOf(fromRoot) === 'file') return leadingTo(fromRoot);
  const rest = /^ [^\n@]{1,80}?\.\w+/.exec(text.slice(at.end, at.end + 100))?.[0];
  if (rest && host.kindOf(target + rest) === 'file') return leadingTo(target + rest, at.end + rest.length);
  const lookalike = /[./]|^[A-Z]+$/.test(path) ? lookalikeOf(host, target) : undefined;
  const isFile = lookalike && host.kindOf(join(dirname(target), lookalike)) === 'file';
  return isFile ? { span: at, text: `@${path.slice(0, -basename(path).length)}${lookalike}` } : undefined;
}

/** As opposed to `@alice`, `@types/node`, `@app.route` or a bundler's `@/lib/api.ts`. */
function looksLikeFile({ path, target }: ResolvedImport, standsAlone: boolean, host: Host): boolean {
  if (/[*<>{}$[]/.test(path)) return false;
  if (/\.(?:md|txt)$|^(?:\.\.?|~)\/\w/i.test(path)) return true;
  const extension = /\.(\w+)$/.exec(path)?.[1] ?? '';
  if (path.startsWith('/')) return false;
  if (!path.includes('/')) return /^(?:json|ya?ml|toml)$/.test(extension);
  const hasFolder = host.kindOf(dirname(target)) === 'directory';
  // Packages have names that end in `.js`, but in no other extension.
  return TEXT_EXTENSIONS.has(extension) ? standsAlone || hasFolder || extension !== 'js' : standsAlone && hasFolder;
}

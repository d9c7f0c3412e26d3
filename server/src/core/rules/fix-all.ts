import { isHarmlessKey } from '#schemas/files';
import { ConfigDocument } from '../documents/document';
import { keptChildren, type Site } from '../shape/site';
import { importsIn } from '../syntax/markdown';
import { valueOf } from '../syntax/tree';
import { applyEdits, type TextEdit } from '../text/span';
import { documentAt, isClaudeCodesOwn } from '../workspace/placement';
import type { Workspace } from '../workspace/workspace';
import { inlineCommands } from './bodies/body';
import { check, fixesOf, isProblem, type Diagnostic } from './check';
import type { Fix } from './rule';

/** One fix can uncover another, but never for long. */
const MAX_ROUNDS = 10;

/**
 * Applies the safe fixes until none is left, and gives the new text of each file that changed. A fix is safe when it is
 * the only one for its finding, throws nothing of the user's away, and leaves what Claude may do as it was.
 */
export function fixAll(workspace: Workspace, files: Iterable<string>): Map<string, string> {
  const fixed = new Map<string, string>();
  let unsettled = files;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const changed = workspace.supposing(fixed, () => fixEach(workspace, unsettled));
    for (const [file, text] of changed) fixed.set(file, text);
    if (changed.size === 0) break;
    unsettled = changed.keys();
  }
  return fixed;
}

function fixEach(workspace: Workspace, files: Iterable<string>): Map<string, string> {
  const changed = new Map<string, string>();
  for (const file of files) {
    const text = fixOnce(workspace, file);
    if (text !== undefined) changed.set(file, text);
  }
  return changed;
}

function fixOnce(workspace: Workspace, file: string): string | undefined {
  const document = documentAt(workspace, file);
  // Whatever makes a file load again switches on all that is in it. Bytes that are not UTF-8 would not survive a write.
  if (!document?.data || !isOursToEdit(workspace, document) || document.text.includes('\uFFFD')) return undefined;
  const candidates = new Set<Fix>();
  for (const diagnostic of worthTrying(check(workspace, file) ?? [], document)) {
    const [fix, alternative] = fixesOf(diagnostic);
    if (!fix) continue;
    const isPlainCure = isProblem(diagnostic) && !alternative && !fix.changes && !fix.discards;
    if (fix.provenHarmless || isPlainCure) candidates.add(fix);
  }
  const edits = withoutOverlaps([...candidates].filter(safetyTest(document)));
  return edits.length > 0 ? applyEdits(document.text, edits) : undefined;
}

/** Judging a fix can cost a parse of the file. This many characters of parsing are spent on one round. */
const TRIAL_BUDGET = 2_000_000;

/** The problems that the budget allows, and the notes on what is not needed, which tidying may remove. */
function worthTrying(diagnostics: readonly Diagnostic[], { text, frontmatter }: ConfigDocument): Diagnostic[] {
  const problems = diagnostics.filter(isProblem).slice(0, Math.ceil(TRIAL_BUDGET / (frontmatter?.end ?? text.length)));
  return [...problems, ...diagnostics.filter((each) => !isProblem(each) && each.tag === 'unnecessary')];
}

/** Policy is an administrator's. */
const isOursToEdit = ({ host }: Workspace, document: ConfigDocument) =>
  document.place.scope !== 'managed' && !isClaudeCodesOwn(host.places, document);

function safetyTest(document: ConfigDocument): (fix: Fix) => boolean {
  const { file, place, text, root } = document;
  const before = powersOf(document);
  // Trying a fix costs a parse, so leave out those that plainly edit the value of a key that matters.
  const valuesThatMatter = root.children.filter((field) => matters(document, field)).map(({ node }) => node.span);
  return ({ provenHarmless, edits = [] }) =>
    provenHarmless ??
    (!edits.some(({ span }) => valuesThatMatter.some(({ start, end }) => start <= span.start && span.end <= end)) &&
      powersOf(new ConfigDocument(file, place, { text: applyEdits(text, edits) })) === before);
}

/** All that a file says about what Claude may do, run or read unasked, in a form that can be compared. */
function powersOf(document: ConfigDocument): string | undefined {
  const fields = keptChildren(document.data).filter((field) => matters(document, field));
  const values = fields.map(({ key, node }) => [key?.value, valueOf(node)]);
  const imports = importsIn(document.text, document.body).map(({ path }) => path);
  const commands = document.hasBody ? inlineCommands(document).map(({ text }) => text) : [];
  return document.data && JSON.stringify([values, imports, commands]);
}

const matters = ({ facts }: ConfigDocument, { declared, key }: Site) =>
  declared && !isHarmlessKey(facts, key?.value ?? '');

/** The edits of as many fixes as go together; the others wait for the next round. */
function withoutOverlaps(fixes: readonly Fix[]): TextEdit[] {
  const extents = fixes
    .map(({ edits = [] }) => ({
      edits,
      start: edits.reduce((least, { span }) => Math.min(least, span.start), Infinity),
      end: edits.reduce((most, { span }) => Math.max(most, span.end), -1),
    }))
    .toSorted((a, b) => a.start - b.start);
  let reached = -1;
  return extents.flatMap(({ edits, start, end }) => {
    if (start <= reached) return [];
    reached = end;
    return edits;
  });
}

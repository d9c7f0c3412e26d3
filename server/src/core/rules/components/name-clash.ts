import { BUILT_IN_COMMANDS } from '#schemas/catalog/built-ins';
import type { FileKind } from '#schemas/files';
import type { ConfigDocument } from '../../documents/document';
import { defined, fieldText } from '../../effective/components/fields';
import { stem } from '../../effective/components/files';
import { configurationFor, type Configuration } from '../../effective/configuration';
import type { Entry } from '../../effective/entry';
import { lineAround } from '../../text/lines';
import { perObject } from '../../text/memo';
import { basename, dirname, join } from '../../text/paths';
import { code } from '../../text/wording';
import { CONFIG_FOLDER } from '../../workspace/placement';
import type { Workspace } from '../../workspace/workspace';
import { agent, markdown } from '../examples';
import { shownPath, type Verdict } from '../flaw';
import type { Rule } from '../rule';
import { clashInPlugin } from './plugin-clash';

const example = (name: string) => ({
  ...agent(),
  '.claude/agents/security.md': markdown([`name: ${name}`, 'description: Audits a diff.'], 'List the risks.'),
});

export const nameClash: Rule = {
  code: 'name-clash',
  severity: 'warning',
  explanation:
    "Two agents, skills, commands or output styles have one name, and only one of them gets it. It is a warning within one scope or one plugin, where the loser can never be used, and a note when another scope's file wins or a built-in command is replaced.",
  wrong: example('reviewer'),
  right: example('security'),
  kinds: ['skill', 'command', 'agent', 'output-style'],
  *check(document, workspace) {
    const { kind, scope } = document.place;
    const verdict = (scope === 'plugin' ? clashInPlugin : clashInConfiguration)(document, workspace);
    if (!verdict) return;
    const { span } = defined(document);
    yield { ...verdict, span: span.end > 0 && kind !== 'command' ? span : lineAround(document.text, 0) };
  },
};

function clashInConfiguration(document: ConfigDocument, workspace: Workspace): Verdict | undefined {
  const { kind } = document.place;
  const id = kind === 'skill' ? basename(dirname(document.file)) : stem(document.file);
  const isInvoked = kind === 'skill' || kind === 'command';
  if (isInvoked && !mayClash(document, id, workspace)) return undefined;
  const entry = byFile(entriesOf(configurationFor(workspace, document), kind)).get(document.file);
  return entry && (lostTo(entry, document, workspace) ?? (isInvoked ? builtInClash(entry, document) : undefined));
}

/** Most skills are named after their folder and have no namesake, which is quicker to see than to resolve them all. */
function mayClash(document: ConfigDocument, id: string, { host }: Workspace): boolean {
  const { kind, root } = document.place;
  const { userDir, managedDir } = host.places;
  if (BUILT_IN_COMMANDS.has(id) || (kind === 'skill' && (fieldText(document, 'name') ?? id) !== id)) return true;
  const rivals = [userDir, join(managedDir, CONFIG_FOLDER), ...(kind === 'command' ? [join(root, CONFIG_FOLDER)] : [])];
  const paths = [`skills/${id}/SKILL.md`, ...(kind === 'command' ? [`commands/${id}.md`] : [])];
  return rivals.some((folder) =>
    paths.some((path) => {
      const rival = join(folder, path);
      return (
        rival !== document.file && host.kindOf(join(folder, path.slice(0, path.indexOf('/')))) && host.kindOf(rival)
      );
    }),
  );
}

interface Named extends Entry {
  readonly name: string;
  readonly wanted?: string;
}

const byFile = perObject((entries: readonly Named[]) => new Map(entries.map((entry) => [entry.file, entry])));

function entriesOf(configuration: Configuration, kind: FileKind): readonly Named[] {
  if (kind === 'agent') return configuration.agents;
  return kind === 'output-style' ? configuration.outputStyles : configuration.skills;
}

function lostTo({ winner, name }: Named, document: ConfigDocument, { host }: Workspace): Verdict | undefined {
  const { file, place, facts } = document;
  if (!winner || host.realPath(winner.file) === host.realPath(file)) return undefined;
  return {
    severity: winner.scope === place.scope ? undefined : 'info',
    message: `This ${facts.noun} is never used: ${shownPath(winner.file, document, host)} takes the name ${code(name)}. Rename one of them.`,
    related: [{ ...winner, message: 'The one that is used' }],
  };
}

function builtInClash({ name, wanted, status }: Named, { facts }: ConfigDocument): Verdict | undefined {
  if (status !== 'active') return undefined;
  if (wanted && wanted !== name && !/\s/.test(wanted)) {
    return { severity: 'info', message: `This skill is ${code(`/${name}`)}: the name ${code(wanted)} is taken.` };
  }
  return BUILT_IN_COMMANDS.has(name)
    ? { severity: 'info', message: `This ${facts.noun} takes the place of the built-in ${code(`/${name}`)}.` }
    : undefined;
}

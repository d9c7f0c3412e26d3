import type { ConfigDocument } from '../../documents/document';
import { nameUses, type NameKind, type NameUse } from '../../documents/name-uses';
import { stem } from '../../effective/components/files';
import { builtInNames, namesFor, type Definition, type NameIndex } from '../../effective/names';
import { isKept, keyPath } from '../../shape/site';
import { mcpServerSegment } from '../../syntax/permission-rule';
import { perObject, perString } from '../../text/memo';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { agent, skill } from '../examples';
import { withCure } from '../flaw';
import type { Finding, Rule } from '../rule';

const example = (name: string) => ({ ...skill('context: fork', `agent: ${name}`), ...agent() });

export const unknownName: Rule = {
  code: 'unknown-name',
  severity: 'warning',
  explanation:
    "No agent, skill, output style or MCP server has this name, and Claude Code carries on without it. Agents and styles go by their `name`, not by their file, and what a plugin brings has the plugin's name in front. It is only a note where the name may be defined on another machine.",
  wrong: example('reveiwer'),
  right: example('reviewer'),
  *check(document, workspace) {
    const noted = new Set<string>();
    for (const use of document.place.kind === 'state' ? [] : nameUses(document)) {
      const key = `${use.kind} ${use.name}`;
      const finding = noted.has(key) || !isKept(use.site) ? undefined : findingOn(use, document, workspace);
      // A server's name comes back in each rule about one of its tools.
      if (finding?.severity === 'info') noted.add(key);
      if (finding) yield finding;
    }
  },
};

const NOUNS: Readonly<Record<NameKind, string>> = {
  agent: 'agent',
  skill: 'skill',
  'output-style': 'output style',
  'mcp-server': 'MCP server',
};

function findingOn(use: NameUse, document: ConfigDocument, workspace: Workspace): Finding | undefined {
  const { kind, name, span } = use;
  if (isBuiltIn(use) || isDefinedInline(use, document)) return undefined;
  const indexes = namesFor(workspace, document, use);
  if (indexes.some((index) => index.has(name))) return undefined;
  const [full, namesake] = indexes.map((index) => byShortName(index).get(name)).find(Boolean) ?? [];
  if (full && namesake?.plugin && takesShortName(use, document) && full.endsWith(`:${name}`)) return undefined;
  const isPlain =
    namesake && (!namesake.plugin || namesake.plugin.root === document.place.root || kind !== 'mcp-server');
  const meant = isPlain ? full : nearestIn(indexes, use);
  const problem = `${costOf(use, document)}: no ${NOUNS[kind]} is named ${code(name)}`;
  if (meant) return { span, ...withCure(problem, meant, use.edit) };
  if (isPolicy(use, document)) return undefined;
  return mayBeElsewhere(use, document)
    ? { span, severity: 'info', message: `No file that applies here defines the ${NOUNS[kind]} ${code(name)}.` }
    : { span, message: `${problem}.` };
}

function isBuiltIn({ kind, name }: NameUse): boolean {
  const folded = kind === 'output-style' ? (text: string) => text.toLowerCase() : (text: string) => text;
  const isConnector = kind === 'mcp-server' && /^claude[._]ai[ _]/.test(name);
  return isConnector || builtInNames(kind).some((builtIn) => folded(builtIn) === folded(name));
}

const isDefinedInline = ({ kind, name }: NameUse, document: ConfigDocument) =>
  kind === 'mcp-server' &&
  document.sites('mcp-server-definition').some(({ key }) => key && mcpServerSegment(key.value) === name) &&
  document.place.kind === 'agent';

/** The `agent` setting and an agent's `skills` also find what a plugin brings without the plugin's name. */
const takesShortName = ({ kind, via }: NameUse, { place }: ConfigDocument) =>
  via === 'value' && ((kind === 'agent' && place.kind === 'settings') || (kind === 'skill' && place.kind === 'agent'));

const byShortName = perObject(
  (index: NameIndex) => new Map([...index].flatMap((entry) => shortNamesOf(...entry).map((short) => [short, entry]))),
);

/** What people take for the real name: the file's, and the one without the plugin's prefix. */
function shortNamesOf(name: string, { document: { file, place }, id, name: own = name }: Definition): string[] {
  const unprefixed = (id ? name : own).replace(/.*:/, '');
  return place.kind === 'agent' || place.kind === 'output-style' ? [stem(file), unprefixed] : [unprefixed];
}

/** Many files may name the one thing that is missing, so each index is searched once for it. */
const nearMissIn = perObject((index: NameIndex) => perString((name) => nearest(name, index.keys())));

function nearestIn(indexes: readonly NameIndex[], { kind, name }: NameUse): string | undefined {
  const bare = name.replace(/^[/@]|\.md$/, '');
  // There are too many built-in commands for a likeness to mean anything.
  const builtIns = kind === 'agent' || kind === 'output-style' ? builtInNames(kind) : [];
  const meant = indexes.map((index) => nearMissIn(index)(bare)).find(Boolean) ?? nearest(bare, builtIns);
  // `db-1` and `db-2` are two of a kind, not a slip.
  return meant?.replaceAll(/\d/g, '') === name.replaceAll(/\d/g, '') ? undefined : meant;
}

/** Lists of what may load name servers that nobody here has. */
const isPolicy = ({ kind, via, site }: NameUse, { place }: ConfigDocument) =>
  place.scope === 'managed' ||
  (kind === 'mcp-server' && via === 'value' && keyPath(site).some((key) => key.endsWith('McpServers')));

const mayBeElsewhere = ({ kind, name, via }: NameUse, { place }: ConfigDocument) =>
  kind === 'mcp-server' ||
  via !== 'value' ||
  name.includes(':') ||
  place.scope === 'user' ||
  (kind === 'skill' && place.kind === 'settings');

function costOf({ kind, via }: NameUse, { place }: ConfigDocument): string {
  if (via !== 'value') return via === 'rule' ? 'This matches nothing' : 'This never matches';
  if (kind === 'output-style') return 'Claude Code uses the default style';
  if (kind === 'agent') return place.kind === 'settings' ? 'Claude Code ignores this' : 'Another agent runs the skill';
  return place.kind === 'agent' ? 'The agent starts without it' : 'This has no effect';
}

import { SHELLS } from '#schemas/catalog/shell/interpreters';
import { INVENTED_HOOK_VARIABLE, MISTAKEN_VARIABLES, VARIABLES } from '#schemas/catalog/substitutions';
import type { ConfigDocument } from '../../documents/document';
import { excerpt } from '../../documents/excerpt';
import { descendants, isKept, isString, keptAt, stringsIn, textAt, writtenAt } from '../../shape/site';
import type { Site, StringSite } from '../../shape/site';
import { basename } from '../../text/paths';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import { usageIn } from '../../workspace/locate';
import { withCure, type Flaw } from '../flaw';
import type { Finding, Rule } from '../rule';

const example = (token: string) => ({
  '.mcp.json': { mcpServers: { notes: { command: 'notes', env: { TOKEN: token } } } },
});

export const unexpandedVariable: Rule = {
  code: 'unexpanded-variable',
  severity: 'warning',
  explanation:
    'A variable stands where nothing gives it a value. The `env` of settings expands none. An MCP server takes `${NAME}` and `${NAME:-default}`, with the braces. Each `${CLAUDE_…}` works only in certain places, and a hook learns about the call from standard input, not from variables.',
  wrong: example('$NOTES_TOKEN'),
  right: example('${NOTES_TOKEN}'),
  subjects: ['env-name', 'granted-rules', 'shell-command', 'hook-argument', 'mcp-server-definition'],
  *check(document) {
    for (const name of document.strings('env-name'))
      yield* scan(document, writtenAt(name.parent, name.node.value), inEnv);
    for (const site of document.strings('granted-rules')) yield* scan(document, site, inGrant);
    for (const site of [...document.strings('shell-command'), ...document.strings('hook-argument')]) {
      yield* scan(document, site, inHook);
    }
    for (const server of document.sites('mcp-server-definition')) {
      for (const key of ['command', 'args', 'env', 'url', 'headers']) {
        const field = keptAt(server, key);
        for (const site of field ? descendants(field) : []) yield* scan(document, site, inServer(server));
      }
    }
  },
};

interface Mention {
  readonly document: ConfigDocument;
  readonly site: StringSite;
  readonly text: string;
  /** `~` stands for `HOME`. */
  readonly name: string;
  readonly isBraced: boolean;
  readonly hasDefault: boolean;
}

type Judge = (mention: Mention) => Flaw | undefined;

/** A brace that is never closed takes the rest of the text, so that no later one searches it again. */
const MENTION =
  /\$\{(?<braced>\w+(?::\w[\w.-]*)?)(?<rest>[^}]*)(?:\}|$)|(?<![\w\\$])\$(?<bare>[A-Z][A-Z\d_]+)\b|^~(?=\/)/g;

function* scan(document: ConfigDocument, site: Site | undefined, judge: Judge): Iterable<Finding> {
  if (!isString(site) || !isKept(site)) return;
  for (const { 0: text, index, groups: { braced, bare, rest } = {} } of site.node.value.matchAll(MENTION)) {
    if (braced && !text.endsWith('}')) continue;
    const name = braced ?? bare ?? 'HOME';
    const flaw = judge({ document, site, text, name, isBraced: braced !== undefined, hasDefault: Boolean(rest) });
    if (!flaw) continue;
    const place = excerpt(document, site, span(index, index + text.length));
    yield { span: place.span, ...withCure(`${code(text)} ${flaw.cause}`, flaw.meant, place.edit) };
  }
}

const needsBraces = (name: string): Flaw => ({ cause: 'stays as written without braces', meant: `\${${name}}` });

const inEnv: Judge = ({ text }) =>
  text === '~' ? undefined : { cause: 'stays as written: Claude Code expands nothing in `env`' };

function inGrant({ document, name, isBraced }: Mention): Flaw | undefined {
  const variable = VARIABLES.get(name);
  if (!variable) return undefined;
  if (!variable.worksIn(usageIn(document, 'grant'))) return { cause: 'has no value here, so the rule matches nothing' };
  return isBraced ? undefined : needsBraces(name);
}

const startsShell = (holder: Site | undefined) =>
  [textAt(holder, 'command') ?? '', ...stringsIn(keptAt(holder, 'args')).map(({ node }) => node.value)].some((word) =>
    SHELLS.has(basename(word)),
  );

function inHook({ document, site, text, name, isBraced, hasDefault }: Mention): Flaw | undefined {
  const holder = site.key ? site.parent : site.parent?.parent;
  // The command sets it, or tests whether it is set.
  const isOwn = new RegExp(String.raw`\b${name}=|-[nz] "?\$\{?${name}\b`).test(site.node.value);
  if (hasDefault || isOwn) return undefined;
  const real = MISTAKEN_VARIABLES.get(name);
  if (real && !site.node.value.includes(real)) return { cause: 'is not set by Claude Code', meant: `\${${real}}` };
  if (INVENTED_HOOK_VARIABLE.test(name)) {
    return {
      cause: 'is never set. A hook gets the call as JSON on standard input, as in `jq -r .tool_input.file_path`',
    };
  }
  const variable = VARIABLES.get(name);
  if (variable && !variable.worksIn(usageIn(document, 'hook'))) {
    const isRoot = variable.folder === 'owner' && document.place.scope !== 'plugin';
    const meant = variable.folder === 'skill' && document.place.kind === 'skill' ? '${CLAUDE_PLUGIN_ROOT}' : undefined;
    return { cause: isRoot ? 'has a value only in a plugin, so this command fails' : 'has no value in a hook', meant };
  }
  if (!keptAt(holder, 'args') || startsShell(holder)) return undefined;
  if (text === '~') return site.key && { cause: 'stays as written: with `args` there is no shell' };
  return variable && !isBraced ? needsBraces(name) : undefined;
}

/** Those of VS Code's `mcp.json`, from which people copy servers. */
const EDITOR_VARIABLE = /^(?:env:|input:|workspaceFolder$|userHome$)/;

const inServer =
  (server: Site): Judge =>
  ({ document, site, text, name, isBraced, hasDefault }) => {
    // Many servers expand a `~` in their own arguments.
    if (text === '~')
      return site.key?.value === 'command' ? { cause: 'stays as written', meant: '${HOME}' } : undefined;
    if (startsShell(server) && !site.key) return undefined;
    if (document.place.kind === 'agent') return { cause: "stays as written: an agent's own servers expand nothing" };
    if (!isBraced) return needsBraces(name);
    if (EDITOR_VARIABLE.test(name)) {
      const meant = name.startsWith('env:') ? `\${${name.slice('env:'.length)}}` : undefined;
      return { cause: "is an editor's variable, which Claude Code leaves as written", meant };
    }
    const variable = VARIABLES.get(name);
    if (!variable || hasDefault || variable.worksIn(usageIn(document, 'server'))) return undefined;
    return { cause: 'has no value here', meant: variable.folder === 'project' ? `\${${name}:-.}` : undefined };
  };

import { VARIABLES } from '#schemas/catalog/substitutions';
import type { ConfigDocument } from '../../documents/document';
import { keptAt, stringsIn } from '../../shape/site';
import { replaceString } from '../../syntax/strings';
import type { Host } from '../../text/host';
import { dirname, resolve } from '../../text/paths';
import { touches } from '../../text/span';
import { code } from '../../text/wording';
import { usageIn } from '../../workspace/locate';
import { markdown, SKILL } from '../examples';
import { withCure } from '../flaw';
import type { Finding, Rule } from '../rule';
import { inlineCommands, isInCode, matchesInBody, type Match } from './body';

const example = (placeholder: string) => ({
  [SKILL]: markdown(['description: Drafts release notes.'], `Draft the notes for ${placeholder}.`),
});

export const deadPlaceholder: Rule = {
  code: 'dead-placeholder',
  severity: 'warning',
  explanation:
    'A placeholder reaches Claude as it is written. `$ARGUMENTS` and the names in `arguments` take no braces, while `${CLAUDE_…}` needs them. `${CLAUDE_SKILL_DIR}` works only in a skill, and `${CLAUDE_PLUGIN_ROOT}` only in a plugin.',
  wrong: example('${ARGUMENTS}'),
  right: example('$ARGUMENTS'),
  kinds: ['skill', 'command', 'agent'],
  *check(document, { host }) {
    const hasDollar = document.text.includes('$');
    const takesArguments = document.place.kind !== 'agent';
    if (hasDollar) yield* variables(document, host);
    if (takesArguments) yield* unusableNames(document);
    if (takesArguments && hasDollar) yield* misspelledArguments(document);
  },
};

const staysAsWritten = ({ text, span }: Match, meant: string): Finding => ({
  span,
  ...withCure(`Claude Code leaves ${code(text)} as it is`, meant, () => ({ span, text: meant })),
});

function* unusableNames({ data, text }: ConfigDocument): Iterable<Finding> {
  for (const { node, key } of stringsIn(keptAt(data, 'arguments'))) {
    if (!(key ? /,/ : /\S\s+\S/).test(node.value)) continue;
    const meant = node.value
      .split(/[\s,]+/)
      .join(key ? ' ' : '_')
      .trim();
    const cause = key ? 'a comma becomes part of the name' : 'a name cannot have a space';
    yield {
      span: node.span,
      ...withCure(`Claude Code will not fill this in: ${cause}`, meant, () => replaceString(text, node, meant)),
    };
  }
}

const MISSPELLED = /(?<!\\)\$(?:\{(?<name>[\w-]+)\}|(?:ARGUMENT|[aA]rguments|ARGS)\b)/y;

function* misspelledArguments(document: ConfigDocument): Iterable<Finding> {
  const names = stringsIn(keptAt(document.data, 'arguments')).flatMap(({ node }) => node.value.split(/\s+/));
  for (const match of matchesInBody(document, '$', MISSPELLED)) {
    const { name } = match.groups;
    if (name && name !== 'ARGUMENTS' && !names.includes(name)) continue;
    // In code it may be a variable of the shell.
    const isPlain =
      name === 'ARGUMENTS' ? !document.text.includes('ARGUMENTS=') : !isInCode(document, match.span.start);
    if (isPlain) yield staysAsWritten(match, `$${name ?? 'ARGUMENTS'}`);
  }
}

const VARIABLE = /\$(?:\{(?<braced>CLAUDE_\w+)\}|(?<bare>CLAUDE_\w+))(?="?(?<path>\/[\w./-]*[\w-])?)/y;

/** Many skills teach how to write plugins and hooks, so it takes a real file or a command that runs to show a mistake. */
function* variables(document: ConfigDocument, host: Host): Iterable<Finding> {
  const { file, place } = document;
  for (const match of matchesInBody(document, '$', VARIABLE)) {
    const { braced, bare, path } = match.groups;
    const variable = VARIABLES.get(braced ?? bare ?? '');
    const works = variable?.worksIn(usageIn(document, 'body'));
    if (!variable || (works && braced)) continue;
    const leadsFrom = (folder: string) => path !== undefined && host.kindOf(resolve(folder, `.${path}`)) === 'file';
    const isOwnFile =
      variable.folder !== 'project' && [dirname(file), dirname(dirname(file)), place.root].some(leadsFrom);
    const runs = place.kind !== 'agent' && inlineCommands(document).some(({ span }) => touches(span, match.span.start));
    if (!isOwnFile && !runs) continue;
    if (works) yield staysAsWritten(match, `\${${bare}}`);
    else if (place.kind === 'skill' && leadsFrom(dirname(file))) yield staysAsWritten(match, '${CLAUDE_SKILL_DIR}');
    else {
      const where = `${place.scope === 'plugin' ? "a plugin's" : 'this'} ${document.facts.noun}`;
      yield {
        span: match.span,
        message: `${code(match.text)} has no value in ${where}, so Claude sees it as written.`,
      };
    }
  }
}

import { SUBSTITUTIONS_PAGE, takesArguments, VARIABLES, type Usage } from '#schemas/catalog/substitutions';
import type { ConfigDocument } from '../../documents/document';
import { factsAt, lineage, stringsIn, writtenAt, type Site } from '../../shape/site';
import { code } from '../../text/wording';
import { baseFolder, usageIn } from '../../workspace/locate';
import { paragraphs } from '../phrases';
import { docsLink, type Point, type Term } from './term';

export const takesImports = ({ place: { kind } }: ConfigDocument): boolean => kind === 'memory' || kind === 'rule';

/** How Claude Code uses the string at `site`, or without one the body, if it substitutes anything there. */
export function usageAt(document: ConfigDocument, site?: Site): Usage | undefined {
  const part = site ? partAt(site, document.place.kind) : 'body';
  return part && usageIn(document, part);
}

function partAt(site: Site, kind: Usage['kind']): Usage['part'] | undefined {
  const subjects = lineage(site).map((each) => factsAt(each).subject);
  const isCommand = subjects[0] === 'shell-command' || subjects[0] === 'hook-argument';
  if (subjects[0] === 'granted-rules') return 'grant';
  if (subjects.includes('hook-handler')) return isCommand ? 'hook' : undefined;
  const isMonitor = isCommand && kind === 'plugin-manifest';
  return isMonitor || kind === 'plugin-lsp' || subjects.includes('mcp-server-definition') ? 'server' : undefined;
}

/** What Claude Code replaces in text of this usage, each as it is written. */
export function substitutionTerms(point: Point, usage: Usage): Term[] {
  const variables = [...VARIABLES].filter(([, variable]) => variable.worksIn(usage));
  return [
    ...(takesArguments(usage) ? argumentTerms(point.document) : []),
    ...variables.map(([name, { help, page }]): Term => {
      const folder = folderOf(point, name);
      return {
        name: `\${${name}}`,
        kind: 'variable',
        help: () => paragraphs(help, folder && `Here: ${code(folder)}`, docsLink(page)),
      };
    }),
  ];
}

/** The folder that a variable stands for in this file. */
export function folderOf({ workspace, document }: Point, variable: string): string | undefined {
  const base = VARIABLES.get(variable)?.folder;
  return base && baseFolder(base, workspace, document);
}

const argument = (name: string, help: string): Term => ({
  name,
  kind: 'variable',
  help: () => paragraphs(help, docsLink(SUBSTITUTIONS_PAGE)),
});

const ORDINALS = ['first', 'second', 'third'];
const nth = (index: number) => (ORDINALS[index] ? `The ${ORDINALS[index]} argument` : `Argument number ${index + 1}`);

export const indexedArgument = (name: string, index: number): Term =>
  argument(name, `${nth(index)}: counting starts at 0. If it is not given, this stays as written.`);

function argumentTerms({ root }: ConfigDocument): Term[] {
  const names = stringsIn(writtenAt(root, 'arguments')).flatMap(({ node }) => node.value.match(/\S+/g) ?? []);
  return [
    argument('$ARGUMENTS', "All that follows the skill's name, as it was typed."),
    ...names.map((name, index) =>
      argument(`$${name}`, `${nth(index)}, as \`arguments\` names it. If it is not given, this becomes empty.`),
    ),
    ...ORDINALS.map((_, index) => indexedArgument(`$${index}`, index)),
    indexedArgument('$ARGUMENTS[0]', 0),
  ];
}

import {
  NO_SCRIPT_FLAG,
  PACKAGE_RUNNERS,
  INTERPRETERS,
  LAUNCHERS,
  SCRIPT_EXTENSION,
} from '#schemas/catalog/shell/interpreters';
import { WRAPPERS } from '#schemas/catalog/shell/wrappers';
import type { Usage } from '#schemas/catalog/substitutions';
import type { ConfigDocument } from '../documents/document';
import { excerpt, type Excerpt } from '../documents/excerpt';
import { isString, stringsIn, writtenAt, type Site, type StringSite } from '../shape/site';
import { parseShell, type ShellCommand } from '../syntax/shell';
import { basename } from '../text/paths';
import { span } from '../text/span';
import { locate, type Located } from './locate';
import type { Workspace } from './workspace';

/** A file that a hook, a helper command or an MCP server runs. Its span is the whole word, quotes included. */
export interface Script extends Excerpt, Located {
  readonly word: string;
  /** The word without quotes. */
  readonly path: string;
  /** It is the program itself, as opposed to an interpreter's operand. */
  readonly isDirect: boolean;
  readonly hasShell: boolean;
  /** The command tests for something first, or has a fallback. */
  readonly isOptional: boolean;
}

interface Word extends Excerpt {
  readonly word: string;
  readonly value: string;
}

export function scriptsOf(workspace: Workspace, document: ConfigDocument): Script[] {
  const inCommands = document
    .strings('shell-command')
    .flatMap((site) =>
      writtenAt(site.parent, 'args')
        ? inExecForm(workspace, document, site.parent, 'hook')
        : inShellForm(workspace, document, site),
    );
  const inServers = document
    .sites('mcp-server-definition')
    .flatMap((server) => inExecForm(workspace, document, server, 'server'));
  return [...inCommands, ...inServers];
}

function inExecForm(workspace: Workspace, document: ConfigDocument, holder: Site | undefined, part: Usage['part']) {
  const command = writtenAt(holder, 'command');
  if (!isString(command)) return [];
  const words = [command, ...stringsIn(writtenAt(holder, 'args'))].map((site) => ({
    ...excerpt(document, site),
    word: site.node.value,
    value: site.node.value,
  }));
  return scriptsAmong(words).flatMap(({ value: path, ...word }) => {
    const located = locate(workspace, document, path, { part, hasShell: false });
    return located ? { ...word, ...located, path, hasShell: false, isOptional: false } : [];
  });
}

const TESTS = /^(?:\[\[?|test|command|which|type)$/;

function inShellForm(workspace: Workspace, document: ConfigDocument, site: StringSite): Script[] {
  const line = site.node.value;
  if (!/[/.]/.test(line)) return [];
  const { commands } = parseShell(line);
  const isOptional =
    /\|\|(?!\s*exit [1-9])/.test(line) || commands.some(({ words }) => TESTS.test(words[0]?.value ?? ''));
  const scripts: Script[] = [];
  let folder = '.';
  for (const command of commands) {
    const words = wordsOf(document, site, command);
    if (words[0]?.value === 'cd') folder = from(folder, words[1]?.value ?? '~');
    for (const { value: path, ...word } of scriptsAmong(words)) {
      const located = locate(workspace, document, from(folder, path), { part: 'hook', hasShell: true });
      if (located) scripts.push({ ...word, ...located, path, hasShell: true, isOptional });
    }
  }
  return scripts;
}

const from = (folder: string, path: string) => (/^[/$~]/.test(path) ? path : `${folder}/${path}`);

function wordsOf(document: ConfigDocument, site: StringSite, command: ShellCommand): Word[] {
  let searched = command.span.start;
  return command.words.flatMap(({ text, value }) => {
    const start = site.node.value.indexOf(text, searched);
    if (start < 0) return [];
    searched = start + text.length;
    return { ...excerpt(document, site, span(start, searched)), word: text, value };
  });
}

const isPreamble = ({ value }: Word) =>
  WRAPPERS.has(basename(value)) ||
  LAUNCHERS.has(value) ||
  PACKAGE_RUNNERS.has(value) ||
  /^(?:-|\w+=|[\d.]+[smh]?$)/.test(value);

const isInterpreter = ({ value }: Word) => INTERPRETERS.has(basename(value).replace(/(?<=\w)(?:[\d.]+|\.exe)$/, ''));

/** The program, if it is given by its path, and the script that it interprets. */
function scriptsAmong(words: readonly Word[]): (Word & { isDirect: boolean })[] {
  const start = words.findIndex((word) => word.value === '.' || !isPreamble(word));
  const [program, ...rest] = start < 0 ? [] : words.slice(start);
  if (!program) return [];
  const isPackage = words.slice(0, start).some(({ value }) => PACKAGE_RUNNERS.has(value));
  const direct = !isPackage && program.value.includes('/') ? [{ ...program, isDirect: true }] : [];
  if (!isInterpreter(program)) return direct;
  const operand = rest.find(
    ({ value }, index) =>
      NO_SCRIPT_FLAG.test(value) || SCRIPT_EXTENSION.test(value) || (index === 0 && /^[.~$]*\/|^\$/.test(value)),
  );
  return operand && !operand.value.startsWith('-') ? [...direct, { ...operand, isDirect: false }] : direct;
}

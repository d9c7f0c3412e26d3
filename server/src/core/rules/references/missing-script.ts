import { SCRIPT_EXTENSION } from '#schemas/catalog/shell/interpreters';
import type { ConfigDocument } from '../../documents/document';
import type { Host } from '../../text/host';
import { basename, dirname, isWithin, resolve } from '../../text/paths';
import { code } from '../../text/wording';
import { belongsToProject } from '../../workspace/locate';
import { scriptsOf, type Script } from '../../workspace/scripts';
import { hookScript } from '../examples';
import { changeTo } from '../fixes';
import { shownPath, withCure, type Verdict } from '../flaw';
import { bareScripts } from '../hooks/bare-script';
import type { Rule } from '../rule';
import { creation, isGenerated, lookalikeOf } from './missing-files';

export const missingScript: Rule = {
  code: 'missing-script',
  severity: 'warning',
  explanation:
    'A hook, a status line or an MCP server runs a script that is not there. A guard that cannot start lets the call through. A relative path starts from the folder in which Claude works, so a plugin reaches its own files through `${CLAUDE_PLUGIN_ROOT}`. A name without a slash is looked for only on the `PATH`.',
  wrong: hookScript('gaurd.sh'),
  right: hookScript('guard.sh'),
  subjects: ['shell-command', 'mcp-server-definition'],
  *check(document, workspace) {
    for (const script of scriptsOf(workspace, document)) {
      const finding = script.isOptional ? undefined : findingOn(script, document, workspace.host);
      if (finding) yield { ...finding, span: script.span };
    }
    yield* bareScripts(document, workspace.host);
  },
};

function findingOn(script: Script, document: ConfigDocument, host: Host): Verdict | undefined {
  const { base, target, path, word } = script;
  const isFromProject = base === 'cwd' || base === 'project';
  const misquoted = quotingFault(script, document, host);
  if (misquoted) return misquoted;
  const exists = script.isDirect ? host.kindOf(target) === 'file' : host.kindOf(target) !== undefined;
  if (exists && !(isFromProject && document.place.scope === 'plugin')) return undefined;
  // `command-with-arguments` speaks for this one.
  if (word === path && /\s/.test(path)) return undefined;
  const own = isFromProject ? ownScript(script, document, host) : undefined;
  if (own) return own;
  if (isFromProject && !belongsToProject(document)) return undefined;
  const shown = shownPath(target, document, host);
  const isProgram = base === 'root' && target.includes('/bin/') && !SCRIPT_EXTENSION.test(target);
  if (isProgram || isGenerated(path) || document.place.scope === 'managed') {
    return { severity: 'info', message: `This fails until ${shown} is built or installed.` };
  }
  const lookalike = lookalikeOf(host, target);
  const mended = lookalike && word.replace(basename(target), () => lookalike);
  return {
    message: `This command fails: ${shown} does not exist.${lookalike ? ` There is ${code(lookalike)}.` : ''}`,
    fixes: () => [
      lookalike && mended ? changeTo(lookalike, script.edit(mended)) : undefined,
      host.kindOf(target) || !isWithin(document.place.root, target) ? undefined : creation(target, firstLine(target)),
    ],
  };
}

const INTERPRETER_OF = new Map([
  ['py', 'python3'],
  ['js', 'node'],
  ['mjs', 'node'],
  ['sh', 'sh'],
]);

function firstLine(file: string): string {
  const interpreter = INTERPRETER_OF.get(file.slice(file.lastIndexOf('.') + 1));
  return interpreter ? `#!/usr/bin/env ${interpreter}\n` : '';
}

/** A path from the project that was meant to start from the plugin or the skill. */
function ownScript(
  { path, base, hasShell, edit }: Script,
  { place, file }: ConfigDocument,
  host: Host,
): Verdict | undefined {
  if (place.scope !== 'plugin' && place.kind !== 'skill') return undefined;
  const owner = place.scope === 'plugin' ? place.root : dirname(file);
  const inside = path.replace(base === 'project' ? /^[^/]*\// : /^\.\.?\//, '');
  if (host.kindOf(resolve(owner, inside)) !== 'file') return undefined;
  const anchored = `\${CLAUDE_PLUGIN_ROOT}/${inside}`;
  const problem = `This command fails: the path starts from the project, not from the ${place.scope === 'plugin' ? 'plugin' : 'skill'}`;
  return withCure(problem, hasShell ? `"${anchored}"` : anchored, edit);
}

function quotingFault(
  { word, path, target, hasShell, edit }: Script,
  document: ConfigDocument,
  host: Host,
): Verdict | undefined {
  if (!hasShell) return undefined;
  const meant = `"${path.replace(/^~/, '$HOME')}"`;
  const fault = (cause: string) => withCure(`This command fails: ${cause}`, meant, edit);
  if (/^(?:'\$|["']~)/.test(word)) return fault('these quotes keep the shell from expanding the start of the path');
  const isSplit = /^\$\{?CLAUDE_/.test(word) && !/\s/.test(path) && /\s/.test(target) && host.kindOf(target);
  return isSplit && document.place.scope !== 'user'
    ? fault("the folder's path has a space, at which the shell splits an unquoted variable")
    : undefined;
}

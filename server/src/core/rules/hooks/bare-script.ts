import { SCRIPT_EXTENSION } from '#schemas/catalog/shell/interpreters';
import type { ConfigDocument } from '../../documents/document';
import { excerpt } from '../../documents/excerpt';
import { writtenAt } from '../../shape/site';
import type { Host } from '../../text/host';
import { join } from '../../text/paths';
import { span } from '../../text/span';
import { code } from '../../text/wording';
import { belongsToProject } from '../../workspace/locate';
import { withCure } from '../flaw';
import type { Finding } from '../rule';

/** Where people keep the scripts of their hooks, each as a path from what `variable` stands for. */
const IN_PROJECT = { variable: 'CLAUDE_PROJECT_DIR', folders: ['', '.claude/hooks/', '.claude/', 'scripts/'] };
const IN_PLUGIN = { variable: 'CLAUDE_PLUGIN_ROOT', folders: ['', 'hooks/', 'scripts/', 'hooks/scripts/'] };

/** A hook that starts with a script's bare name. It may be on the `PATH`, so only one that lies nearby is reported. */
export function* bareScripts(document: ConfigDocument, host: Host): Iterable<Finding> {
  const { scope, root } = document.place;
  if (scope !== 'plugin' && !belongsToProject(document)) return;
  const { variable, folders } = scope === 'plugin' ? IN_PLUGIN : IN_PROJECT;
  for (const site of document.strings('shell-command')) {
    const name = /^[\w.-]+(?=\s|$)/.exec(site.node.value)?.[0] ?? '';
    if (!SCRIPT_EXTENSION.test(name) || site.parent?.shape?.facts.subject !== 'hook-handler') continue;
    const path = folders.map((folder) => folder + name).find((each) => host.kindOf(join(root, each)) === 'file');
    if (!path) continue;
    const anchored = `\${${variable}}/${path}`;
    const { span: at, edit } = excerpt(document, site, span(0, name.length));
    const problem = `This command fails unless ${code(name)} is on the \`PATH\`: a bare name is looked for nowhere else`;
    yield { ...withCure(problem, writtenAt(site.parent, 'args') ? anchored : `"${anchored}"`, edit), span: at };
  }
}

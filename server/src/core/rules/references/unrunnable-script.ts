import { textOf } from '../../text/host';
import { basename } from '../../text/paths';
import { code } from '../../text/wording';
import { belongsToProject } from '../../workspace/locate';
import { scriptsOf } from '../../workspace/scripts';
import { hookScript } from '../examples';
import type { Rule } from '../rule';

export const unrunnableScript: Rule = {
  code: 'unrunnable-script',
  severity: 'warning',
  explanation:
    'A script is started directly, but the system cannot run it: it is not executable, or its `#!` line ends in CRLF. A guard that cannot start lets the call through. Neither matters when an interpreter is named in front of it.',
  wrong: hookScript('guard.sh', 'exit 0\n'),
  right: hookScript('guard.sh'),
  subjects: ['shell-command', 'mcp-server-definition'],
  *check(document, workspace) {
    const { host } = workspace;
    if (host.platform === 'win32') return;
    for (const { isDirect, base, target: file, span } of scriptsOf(workspace, document)) {
      const isLocated = belongsToProject(document) || (base !== 'cwd' && base !== 'project');
      if (!isDirect || !isLocated || host.kindOf(file) !== 'file') continue;
      const name = code(basename(file));
      if (!host.isExecutable(file)) {
        yield {
          span,
          message: `This command fails: ${name} is not executable. Run \`chmod +x\` on it, or name its interpreter.`,
          fixes: () => [{ title: `Make ${name} executable`, changes: [{ kind: 'make-executable', file }] }],
        };
      } else if (base !== 'root' && /^#![^\n]*\r\n/.test(textOf(host, file) ?? '')) {
        yield { span, message: `This command fails: the \`#!\` line of ${name} ends in CRLF. Save it with LF.` };
      }
    }
  },
};

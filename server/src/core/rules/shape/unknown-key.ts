import { CLAUDE_CODE_VERSION } from '#schemas/catalog/version';
import type { FileKind } from '#schemas/files';
import { IMAGINED_SETTINGS } from '#schemas/settings/index';
import { holdsEvents } from '../../documents/stray-guards';
import { factsAt } from '../../shape/site';
import { code } from '../../text/wording';
import { settings } from '../examples';
import { removal } from '../fixes';
import type { Finding, Rule } from '../rule';
import { strayKeys, type StrayKey } from './stray-keys';

export const unknownKey: Rule = {
  code: 'unknown-key',
  severity: 'info',
  explanation:
    'Claude Code does not know the key, and ignores it. That is harmless for your own notes, such as `version` in a skill, and a newer release may know it. It is a warning where the key plainly means to do something: a hook event, or a list of tools on an MCP server.',
  wrong: settings({ hooks: { PreCommit: [{ hooks: [{ type: 'command', command: 'make lint' }] }] } }),
  right: settings({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'make lint' }] }] } }),
  *check(document) {
    for (const stray of strayKeys(document)) {
      if (stray.intent.kind !== 'unknown' || isComment(stray.key.value)) continue;
      const plainSeverity = document.place.kind === 'settings' ? 'info' : 'hint';
      yield {
        span: stray.key.span,
        severity: plainSeverity,
        message: `Claude Code ${CLAUDE_CODE_VERSION} does not know ${code(stray.key.value)}, and ignores it.`,
        ...brokenPromise(stray, document.place.kind),
        fixes: () => [removal(document, stray.site, `Remove ${code(stray.key.value)}`)],
      };
    }
  },
};

const isComment = (key: string) => /^(?:[_$#]|\/\/|comment|x-)/i.test(key);

/** What other MCP clients call a list of a server's tools. */
const TOOL_FILTER = /tool|^(?:in|ex)clude$|^(?:auto|always)A(?:pprove|llow)$/i;

/** For a key whose author expects it to do something. */
function brokenPromise(
  { site, key, object }: StrayKey,
  kind: FileKind,
): Pick<Finding, 'severity' | 'message'> | undefined {
  const name = code(key.value);
  const { subject } = factsAt(object);
  const warning = (message: string) => ({ severity: 'warning' as const, message });
  if (holdsEvents(object) && (site.children.length > 0 || key.value === 'command')) {
    return warning(`Claude Code ${CLAUDE_CODE_VERSION} has no event ${name}, so these hooks never run.`);
  }
  if (subject === 'mcp-server-definition' && TOOL_FILTER.test(key.value) && site.children.length > 0) {
    return warning(`Claude Code ignores ${name} on a server. Use permission rules such as \`mcp__server__tool\`.`);
  }
  const advice = !object.parent && kind === 'settings' && IMAGINED_SETTINGS.get(key.value);
  if (advice) return warning(`Claude Code has no setting ${name}, and ignores it. ${advice}`);
  const isOff = site.node.kind === 'boolean' && key.value === (site.node.value ? 'disabled' : 'enabled');
  return isOff && object.parent ? warning(`Claude Code ignores ${name}, so this is not switched off.`) : undefined;
}

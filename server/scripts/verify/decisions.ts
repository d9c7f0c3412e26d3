import type { ContentBlock, Message } from '../claude/messages';

/** What Claude Code decided on the call with this id. `invalid`: it refused the input before any check. */
export function decisionOn(id: string, messages: readonly Message[]): string {
  for (const message of messages) {
    if (message.type === 'control_request' && message.request.tool_use_id === id) return 'ask';
    if (message.type === 'system' && message.subtype === 'permission_denied' && message.tool_use_id === id)
      return 'deny';
    if (message.type !== 'user' || typeof message.message.content === 'string') continue;
    const result = message.message.content.find(({ tool_use_id }) => tool_use_id === id);
    if (result) return decisionInResult(result);
  }
  return 'never called';
}

/** Some denials show only in the result: a tool that a rule removed, and a path or a name that the tool itself checks. */
function decisionInResult({ content, is_error }: ContentBlock): string {
  const text = JSON.stringify(content);
  if (is_error && text.includes('denied by permission rule')) return 'deny';
  if (!text.includes('<tool_use_error>')) return 'allow';
  return /no such tool|permission settings|deny rule/i.test(text) ? 'deny' : 'invalid';
}

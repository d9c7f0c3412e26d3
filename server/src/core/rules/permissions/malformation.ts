import type { RuleUse } from '../../documents/rule-uses';
import { parseRule, skipReason, splitRules, type SkipReason } from '../../syntax/permission-rule';
import { code } from '../../text/wording';
import { isToolName } from './tool-names';
import type { RuleFlaw } from './verdicts';

/** What keeps a text from being one rule that its tool could take. */
export function malformation(use: RuleUse): RuleFlaw | undefined {
  const { text, subject, behavior, parsed } = use;
  const inList = !use.standsAlone;
  if (!inList && severalRules(text)) {
    return { cause: `${subject === 'hook-condition' ? '`if`' : 'a string'} holds just one rule` };
  }
  const tight = text.trim().replace(/^(\w+)\s+\(/, '$1(');
  if (tight !== text && isRule(tight)) return { cause: 'the spaces count as part of it', meant: tight };

  const reason = skipReason(text, behavior);
  if (!reason || (inList && text.startsWith('(')) || (subject === 'agent-tools' && text === '*')) return undefined;
  if (inList && reason === 'unopened')
    return { cause: 'in a list the first `)` ends a rule, so parentheses cannot nest' };
  // Outside settings files, empty parentheses and a lone star mean the whole tool.
  const isWholeTool = parsed.contentSpan && parsed.content === undefined && !parsed.tool.includes('*');
  return subject !== 'permission-rule' && isWholeTool ? undefined : explain(reason, use);
}

function explain(reason: SkipReason, { text, parsed: { tool, content = '' } }: RuleUse): RuleFlaw | undefined {
  switch (reason) {
    case 'lower-case-tool':
      // `unknown-tool` knows the right name.
      return undefined;
    case 'empty':
      return { cause: 'it is empty' };
    case 'unclosed':
      if (text.endsWith('\\)')) return { cause: 'the backslash escapes its closing `)`' };
      return { cause: 'its `)` is missing', meant: `${text})` };
    case 'unopened':
      return { cause: 'it has a `)` without a `(`' };
    case 'text-after-parentheses':
      return { cause: 'nothing may follow its `)`' };
    case 'tool-glob-in-allow':
      return { cause: 'a `*` may stand only for the tools of one MCP server, as in `mcp__server__*`' };
    case 'empty-parentheses':
      return { cause: 'its parentheses are empty', meant: tool };
    case 'mcp-with-content':
      return {
        cause: 'an MCP tool takes no pattern, only `(parameter:value)` in `deny` and `ask`',
        meant: content ? undefined : tool,
      };
    case 'prefix-without-command':
      return { cause: '`:*` needs a command before it', meant: tool };
    case 'prefix-on-path': {
      const meant = /^[^:]+:\*$/.test(content) ? `${tool}(${content.replace(/[/*]*:\*$/, '') || '.'}/**)` : undefined;
      return { cause: '`:*` is for commands, and a path takes globs', meant };
    }
    case 'url-for-domain':
    case 'no-domain-prefix':
      return { cause: `${code(tool)} takes \`domain:\` and a host name`, meant: domainRule(tool, content) };
    case 'wildcard-in-search':
      return { cause: `${code(tool)} takes no pattern`, meant: tool };
  }
}

const isRule = (text: string) => !skipReason(text, 'deny') && isToolName(parseRule(text, 'deny').tool);

/** `Read, Edit` or `Bash(a)|Bash(b)` as separate rules. */
export function severalRules(text: string): string[] | undefined {
  const rules = splitRules(text.replaceAll(/(^\w+|\)) ?[|&;]{1,2} ?(?=[A-Z]|mcp__)/g, '$1 ')).map((item) => item.text);
  return rules.length > 1 && rules.every(isRule) ? rules : undefined;
}

/** The rule for the host in a URL, or in content that lacks the right form. */
export function domainRule(tool: string, content: string): string | undefined {
  const host = /^\s*(?:(?:domain|url)\s*:\s*)?(?:[a-z*]+:\/\/)?([\w*-]+(?:\.[\w*-]+)+|localhost)/i.exec(content)?.[1];
  return host && !/[,|]/.test(content) ? `${tool}(domain:${host})` : undefined;
}

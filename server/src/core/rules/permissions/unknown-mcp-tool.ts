import type { ConfigDocument } from '../../documents/document';
import { excerpt } from '../../documents/excerpt';
import { eventOf } from '../../documents/hook-sites';
import { RULE_SUBJECTS, ruleUses } from '../../documents/rule-uses';
import { configurationFor, type Configuration } from '../../effective/configuration';
import { reachableServers } from '../../effective/servers/servers';
import { discoveredTools } from '../../effective/servers/tools';
import { parseMatcher } from '../../syntax/hook-matcher';
import { MCP_PREFIX } from '../../syntax/permission-rule';
import { nearest } from '../../text/nearest';
import { code } from '../../text/wording';
import { SETTINGS } from '../examples';
import { withCure } from '../flaw';
import type { Finding, Rule } from '../rule';
import { findingOn, isSkipped, type RuleFlaw } from './verdicts';

const denying = (tool: string) => ({
  '.mcp.json': { mcpServers: { tracker: { type: 'http', url: 'https://tracker.example.com/mcp' } } },
  [SETTINGS]: { permissions: { deny: [`mcp__tracker__${tool}`] } },
});

export const unknownMcpTool: Rule = {
  code: 'unknown-mcp-tool',
  severity: 'warning',
  explanation:
    'The MCP server had no tool of this name when its tools were discovered, so the rule or the matcher does nothing. Only servers that you have asked for their tools are checked, and only while their definition stays the same. In the examples, `tracker` was found to have `delete_issue`.',
  wrong: denying('delete_isue'),
  right: denying('delete_issue'),
  discovered: { tracker: ['delete_issue'] },
  subjects: [...RULE_SUBJECTS, 'hook-matcher'],
  *check(document, workspace) {
    if (!document.text.slice(0, document.frontmatter?.end).includes(MCP_PREFIX)) return;
    const flawIn = judge(configurationFor(workspace, document));
    for (const use of ruleUses(document)) {
      const { tool, toolSpan } = use.parsed;
      const flaw = isSkipped(use) ? undefined : flawIn(tool);
      if (flaw)
        yield findingOn(use, { ...flaw, meant: flaw.meant?.concat(use.text.slice(toolSpan.end)), part: toolSpan });
    }
    yield* inMatchers(document, flawIn);
  },
};

type Judge = (name: string) => RuleFlaw | undefined;

function judge(configuration: Configuration): Judge {
  const servers = reachableServers(configuration).map((server) => {
    const tools = discoveredTools(configuration.workspace, server);
    return { ...server, tools: tools && new Set(tools.map(({ name }) => name)) };
  });
  return (name) => {
    // With `__` in a server's name, more than one prefix may fit.
    const owners = /^[\w-]+$/.test(name) ? servers.filter(({ toolPrefix }) => name.startsWith(toolPrefix)) : [];
    const mayHaveIt = owners.some(({ tools, toolPrefix }) => tools?.has(name.slice(toolPrefix.length)) ?? true);
    const [owner] = owners;
    if (!owner || mayHaveIt || name === owner.toolPrefix) return undefined;
    const tool = name.slice(owner.toolPrefix.length);
    const meant = nearest(tool, owner.tools ?? []);
    const cure = meant ? '' : '. If it has gained one since, discover them again';
    return {
      cause: `${code(owner.name)} had no tool ${code(tool)} when its tools were discovered${cure}`,
      meant: meant && owner.toolPrefix + meant,
    };
  };
}

function* inMatchers(document: ConfigDocument, flawIn: Judge): Iterable<Finding> {
  for (const site of document.strings('hook-matcher')) {
    const event = eventOf(site);
    const matcher = event?.matcher.kind === 'tool' ? parseMatcher(site.node.value, event) : undefined;
    for (const { text, span } of matcher?.kind === 'names' ? matcher.names : []) {
      const { cause, meant } = flawIn(text) ?? {};
      if (!cause) continue;
      const name = excerpt(document, site, span);
      yield { span: name.span, ...withCure(`This name matches no call: ${cause}`, meant, name.edit) };
    }
  }
}

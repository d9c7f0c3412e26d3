import { TOOLS, type Specifier } from '#schemas/catalog/tools';
import type { RuleUse } from '../../documents/rule-uses';
import type { Configuration } from '../../effective/configuration';
import { parseCommandPattern } from '../../permissions/matchers/command';
import { parseDomainPattern } from '../../permissions/matchers/domain';
import { parsePathPattern } from '../../permissions/matchers/path';
import { skillName } from '../../permissions/matchers/tool';
import { namesWholeTools } from '../../rules/permissions/pattern-uses';
import { isSkipped } from '../../rules/permissions/verdicts';
import { parseMcpName, parseParameter } from '../../syntax/permission-rule';
import { join } from '../../text/paths';
import { code, listed } from '../../text/wording';
import { anchorsFor } from '../vocabulary/anchors';
import { specifierIn } from '../vocabulary/tools';

/** What a rule means in the list that it stands in, as a sentence or two of Markdown. */
export function explainRule(configuration: Configuration, rule: RuleUse): string {
  if (isSkipped(rule)) return 'Claude Code skips this rule, because of how it is written.';
  if (namesWholeTools(rule)) return explainAgentTool(rule);
  const spared = exceptionOf(configuration, rule);
  if (spared) return `Makes an exception to the rules before it, for ${spared}.`;
  const action = actionOf(configuration, rule);
  if (!action) return explainIdle(rule);
  const { subject } = rule;
  if (subject === 'hook-condition') return `The handler runs only for calls that ${action}.`;
  const opening = subject === 'permission-rule' ? 'Claude' : `While this ${rule.document.facts.noun} runs, Claude`;
  switch (rule.behavior) {
    case 'allow':
      return `${opening} may ${action} **without asking**, unless a deny or ask rule matches too.`;
    case 'ask':
      return `${opening} must **ask you** before it can ${action}, even if an allow rule matches.`;
    case 'deny':
      return `${opening} may **not** ${action}, even if an allow rule matches.`;
  }
}

function exceptionOf(configuration: Configuration, rule: RuleUse): string | undefined {
  const { tool, content } = rule.parsed;
  const isException = content?.startsWith('!') && specifierIn(rule, tool) === 'path';
  return content && isException ? describeFiles(content.slice(1), rule, configuration) : undefined;
}

function explainAgentTool(rule: RuleUse): string {
  const { tool, content } = rule.parsed;
  if (content !== undefined && specifierIn(rule, tool)) {
    return `When it runs the whole session, the agent may start only ${listed(content.split(',').map((name) => code(name.trim())))}.`;
  }
  const sentence = `The agent ${rule.behavior === 'allow' ? 'can' : 'can **not**'} use ${describeTool(tool)}`;
  return content === undefined ? `${sentence}.` : `${sentence}. The parentheses do not narrow this.`;
}

function explainIdle({ parsed: { tool, content }, subject }: RuleUse): string {
  if (subject === 'hook-condition') {
    return 'This matches no call, so the handler never runs. `if` takes one exact tool, with at most a command or a path.';
  }
  const follows = content !== undefined && TOOLS.get(tool)?.follows;
  return follows
    ? `${code(follows)} rules decide on the calls of ${code(tool)}, so write this as ${code(`${follows}(${content})`)}.`
    : 'As it is written, this matches no call in this list.';
}

/** What the matching calls do, as it follows "may". Undefined when no call matches. */
function actionOf(configuration: Configuration, rule: RuleUse): string | undefined {
  const { tool, content } = rule.parsed;
  const isCondition = rule.subject === 'hook-condition';
  if (content === undefined) {
    const mcp = parseMcpName(tool);
    const namesSeveral = tool.includes('*') || (mcp && mcp.tool === undefined);
    return /[\s()|,]/.test(tool) || (isCondition && namesSeveral) ? undefined : `use ${describeTool(tool)}`;
  }
  if (content === '*') return `use ${code(tool)} on any file in the project`;
  const specifier = specifierIn(rule, tool);
  const isPrefix = specifier === 'command' && content.endsWith(':*');
  const parameter = rule.behavior === 'allow' || isCondition || isPrefix ? undefined : parseParameter(content);
  const { parameters, subject } = TOOLS.get(tool) ?? {};
  if (parameter && parameter.name === subject) return undefined;
  if (parameter && (parameters?.includes(parameter.name) ?? parseMcpName(tool))) {
    return `use ${describeTool(tool)} with ${code(parameter.name)} set to ${code(parameter.value)}`;
  }
  return specifier && ACTIONS[specifier](content, rule, configuration);
}

function describeTool(name: string): string {
  const mcp = parseMcpName(name);
  if (!mcp || mcp.server.includes('*')) return name.includes('*') ? `any tool that matches ${code(name)}` : code(name);
  const server = `the MCP server ${code(mcp.server)}`;
  if (mcp.tool === undefined || mcp.tool === '*') return `any tool of ${server}`;
  return `${mcp.tool.includes('*') ? 'any tool like' : 'the tool'} ${code(mcp.tool)} of ${server}`;
}

type Action = (content: string, rule: RuleUse, configuration: Configuration) => string | undefined;

const ACTIONS: Readonly<Record<Specifier, Action>> = {
  command(content) {
    const { kind, pieces } = parseCommandPattern(content);
    if (kind === 'wildcard') return `run any command like ${code(content)}, where \`*\` is any text`;
    const command = code(pieces.join(''));
    return kind === 'exact' ? `run exactly ${command}` : `run ${command}, alone or with any arguments`;
  },
  path: (content, rule, configuration) => {
    const files = describeFiles(content, rule, configuration);
    const { tool } = rule.parsed;
    const verb = tool === 'Read' || tool === 'Edit' ? tool.toLowerCase() : `use ${code(tool)} on`;
    return files && `${verb} ${files}`;
  },
  domain(content) {
    const pattern = parseDomainPattern(content);
    if (!pattern || /[\s/:]/.test(content.slice('domain:'.length))) return undefined;
    const host = pattern.labels.map((label) => label.join('*')).join('.');
    if (!pattern.subdomains) return `fetch pages from ${code(host)}, but not from its subdomains`;
    return host ? `fetch pages from the subdomains of ${code(host)}, but not from that host itself` : 'fetch any page';
  },
  agent: (content) => (content.includes('*') ? undefined : `start the agent ${code(content)}`),
  skill(content) {
    const name = skillName(content);
    if (/[ :]\*$/.test(name)) return `run any skill whose name starts with ${code(name.slice(0, -2))}`;
    return name.includes('*') ? undefined : `run the skill ${code(name)}`;
  },
};

function describeFiles(content: string, rule: RuleUse, configuration: Configuration): string | undefined {
  // In a hook's `if`, as in an allow rule, `src/**` is the one at the top.
  const behavior = rule.subject === 'hook-condition' ? 'allow' : rule.behavior;
  const pattern = parsePathPattern(content, behavior);
  if (!pattern || content.startsWith('../')) return undefined;
  const folder = anchorsFor(configuration, rule)[pattern.anchor];
  const name = pattern.text.replace(/^\*\*\//, '').replace(/\/$/, '');
  const isPattern = /[*?[]/.test(name);
  const namesFolder = /\/(?:\*\*)?$/.test(content);
  if (/^\*+$/.test(name)) return `anything in ${code(folder)}`;
  if (!name.includes('/')) {
    const named = `named ${isPattern ? 'like ' : ''}${code(name)}`;
    return `anything ${namesFolder ? 'in a folder ' : ''}${named}, at any depth in ${code(folder)}`;
  }
  const path = join(folder, pattern.text.replaceAll(/^\/|\/$/g, ''));
  if (isPattern) return `anything that matches ${code(namesFolder ? `${path}/**` : path)}`;
  const isFolder = namesFolder || configuration.workspace.host.kindOf(path) === 'directory';
  return isFolder ? `anything in ${code(path)}` : code(path);
}

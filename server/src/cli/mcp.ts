import { Command } from 'commander';
import { configurationAt, planDiscovery, type McpTool, type LaunchPlan } from '#core/index';
import { counted, firstSentence } from '#core/text/wording';
import { ownEnvironment } from '../host/environment';
import { discover } from '../mcp/discover';
import { fail, formatOption, openWorkspace } from './common';
import { inputLines, jsonDocument } from './terminal';

const REPORTERS = {
  pretty: (tools: readonly McpTool[]) => [...tools.map(describe), counted(tools.length, 'tool'), ''].join('\n'),
  json: (tools: readonly McpTool[]) => jsonDocument({ tools }),
};

interface Options {
  readonly format: keyof typeof REPORTERS;
  readonly yes?: true;
}

export const mcpCommand = (parent: Command): Command => {
  const mcp = new Command('mcp').copyInheritedSettings(parent).description('work with MCP servers');
  mcp
    .command('tools')
    .description("start or contact one configured server, and list its tools under Claude Code's names")
    .argument('<server>', "its name; for a plugin's server, plugin:<plugin>:<server>")
    .option('-y, --yes', 'do not ask before starting it')
    .addOption(formatOption(Object.keys(REPORTERS)))
    .action(listTools);
  return mcp;
};

async function listTools(server: string, { format, yes }: Options, command: Command): Promise<void> {
  const workspace = openWorkspace(command);
  const plan = planDiscovery(configurationAt(workspace, workspace.startFolder), server, ownEnvironment());
  if ('refusal' in plan) return command.error(`error: ${plan.refusal}`);
  console.error(plan.details.join('\n'));
  if (!yes && !(await isConfirmed(plan, command))) return fail('Nothing was started.');

  // Ctrl+C ends this program, and with it whatever it has started.
  const controls = { signal: new AbortController().signal, report: (step: string) => console.error(`${step}…`) };
  const found = await discover(plan.work, controls);
  if ('failure' in found) return fail([found.failure, found.said].filter(Boolean).join('\n'));
  const tools = found.tools.map((tool) => ({ ...tool, name: plan.work.toolPrefix + tool.name }));
  process.stdout.write(REPORTERS[format](tools));
}

async function isConfirmed({ question }: LaunchPlan<unknown>, command: Command): Promise<boolean> {
  if (!process.stdin.isTTY) command.error('error: there is no terminal to ask at; pass --yes to agree to the above');
  process.stderr.write(`${question} [y/N] `);
  for await (const answer of inputLines()) {
    process.stdin.destroy();
    return /^y(?:es)?$/i.test(answer.trim());
  }
  return false;
}

function describe({ name, description, parameters }: McpTool): string {
  const names = parameters.map((parameter) => parameter.name + (parameter.required ? '' : '?')).join(', ');
  const summary = firstSentence(description).split('\n')[0];
  return `${name}${names && `  (${names})`}${summary && `\n    ${summary}`}`;
}

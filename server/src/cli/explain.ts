import { Command } from 'commander';
import { CALL_FORMS } from '#schemas/permission-tests';
import { answerFor, parseCall, type ToolCall } from '#core/index';
import { code } from '#core/text/wording';
import { EXIT_MISUSE, formatOption } from './common';
import { explainPretty, caveats } from './explain-pretty';
import { explanationOf } from './explain-report';
import { inputLines, jsonLine, printable } from './terminal';
import { openConfiguration, withWhatIfOptions } from './what-if';

interface Options {
  readonly stdin?: true;
  readonly format?: 'pretty' | 'json';
}

export const explainCommand = (): Command =>
  withWhatIfOptions(
    new Command('explain')
      .description('say whether Claude Code would allow a tool call, ask or deny it, and why; nothing is run')
      .argument('[calls...]', "such as 'Bash(git push -f)', 'Read(.env)' or mcp__server__tool")
      .option('--stdin', 'answer each line of standard input: { "tool_name": …, "tool_input": … }')
      .addOption(formatOption(['pretty', 'json']).default(undefined, 'pretty, or json with --stdin')),
  ).action(async (texts: string[], { stdin, format = stdin ? 'json' : 'pretty' }: Options, command: Command) => {
    if (stdin ? texts.length > 0 : texts.length === 0) command.error('error: give either calls or --stdin');
    const calls = texts.map(
      (text) => parseCall(text) ?? command.error(printable(`error: ${code(text)} is not a call. ${CALL_FORMS}`)),
    );
    const configuration = openConfiguration(command);
    const answer = (call: ToolCall) => {
      const explanation = explanationOf(configuration, answerFor(configuration, call));
      return format === 'json' ? jsonLine(explanation) : `${explainPretty(configuration, explanation)}\n`;
    };
    const refusal = (error: string) => (format === 'json' ? jsonLine({ error }) : `error: ${error}\n\n`);
    for (const call of calls) process.stdout.write(answer(call));
    if (stdin) await answerLines(answer, refusal);
    if (format === 'pretty') process.stdout.write(caveats(configuration));
  });

/** Each line gets its answer before the next is read, so that another program can hold a conversation. */
async function answerLines(answer: (call: ToolCall) => string, refusal: (error: string) => string): Promise<void> {
  let number = 0;
  for await (const line of inputLines()) {
    number++;
    if (line.trim() === '') continue;
    const call = callIn(line.trim());
    if (!call) process.exitCode = EXIT_MISUSE;
    process.stdout.write(
      call ? answer(call) : refusal(`line ${number} is not a JSON object with tool_name and tool_input`),
    );
  }
}

function callIn(line: string): ToolCall | undefined {
  try {
    const { tool_name, tool_input = {} } = JSON.parse(line);
    const isCall = typeof tool_name === 'string' && tool_name !== '' && isRecord(tool_input);
    return isCall ? { tool_name, tool_input } : undefined;
  } catch {
    // The parser's message would quote the line, which may hold a secret.
    return undefined;
  }
}

const isRecord = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);

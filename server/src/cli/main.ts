import { Command, CommanderError } from 'commander';
import { CLAUDE_CODE_VERSION } from '#schemas/catalog/version';
import { version } from '../../../package.json';
import { checkCommand } from './check';
import { EXIT_MISUSE, withPlaceOptions } from './common';
import { effectiveCommand } from './effective';
import { explainCommand } from './explain';
import { mcpCommand } from './mcp';
import { testCommand } from './test';

const lspCommand = () =>
  new Command('lsp')
    .description('run the language server, for any editor')
    .requiredOption('--stdio', 'talk over standard input and output')
    .option('--clientProcessId <pid>', 'end when this process does')
    // Some editors add flags of their own.
    .allowUnknownOption()
    .action(() => void require('./server.js'));

const program = new Command('claude-config')
  .description('Checks and explains Claude Code configuration.')
  .version(`${version} (verified against Claude Code ${CLAUDE_CODE_VERSION})`)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

for (const command of [
  checkCommand(),
  effectiveCommand(),
  explainCommand(),
  testCommand(),
  mcpCommand(program),
  lspCommand(),
])
  program.addCommand(command.copyInheritedSettings(program));

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Left to end by itself, Node would first take its heap apart.
process.once('beforeExit', () => process.exit());

withPlaceOptions(program)
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CommanderError)) console.error(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_MISUSE;
  });

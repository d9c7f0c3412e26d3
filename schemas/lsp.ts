import * as z from 'zod/mini';
import { about, choice, maybe } from './facts';
import { filled } from './settings/fields';

const milliseconds = () => z.int().check(z.positive());

const languages = () =>
  z
    .record(z.string().check(z.startsWith('.')), filled())
    .check(z.refine((map) => Object.keys(map).length > 0, 'must not be empty'));

const server = () =>
  z.strictObject({
    command: about(
      filled().check(z.regex(/^\/|^[^ ]*$/, 'must be a program alone, with its arguments in `args`')),
      'The language server to start. Users install it themselves.',
    ),
    extensionToLanguage: about(
      languages(),
      'The files that it serves: each extension, with its dot, and the id of its language.',
    ),
    args: maybe(z.array(filled()), "The program's arguments."),
    transport: maybe(
      choice({ stdio: 'Standard input and output.', socket: 'Accepted, but treated as `stdio`.' }),
      'How Claude Code talks to the server.',
      { default: 'stdio' },
    ),
    env: maybe(z.record(z.string(), z.string()), 'Environment variables for the server.'),
    initializationOptions: maybe(z.any(), 'Sent to the server with `initialize`.'),
    settings: maybe(z.any(), 'Sent to the server as its configuration.'),
    workspaceFolder: maybe(z.string(), 'The folder that the server works on.'),
    startupTimeout: maybe(milliseconds(), 'How many milliseconds the server may take to start.'),
    shutdownTimeout: maybe(milliseconds(), 'How many milliseconds it may take to stop before it is killed.'),
    requestTimeout: maybe(z.number(), 'How long it may take to answer a request.'),
    restartOnCrash: maybe(z.boolean(), 'Starts the server again after a crash.', { default: true }),
    maxRestarts: maybe(z.int().check(z.minimum(0)), 'How often it is started again.'),
    diagnostics: maybe(z.boolean(), "Shows Claude the server's findings after each edit.", { default: true }),
  });

/** A plugin's `.lsp.json`. One bad server costs them all. */
export const lspFile = () =>
  about(z.record(z.string(), about(server(), 'A language server.')), 'Language servers, by name.', {
    page: 'plugins-reference#lsp-servers',
  });

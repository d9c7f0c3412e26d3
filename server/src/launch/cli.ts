#!/usr/bin/env node
import { runBundle } from './bundle';

// Started just as the manual says, the server has no use for the command line's bundle.
const [command, transport] = process.argv.slice(2);
const isServer =
  command === 'lsp' && transport === '--stdio' && !process.argv.some((arg) => /^(?:-h|--help)$/.test(arg));

runBundle(`${__dirname}/${isServer ? 'server' : 'cli'}.bundle.js`, require);

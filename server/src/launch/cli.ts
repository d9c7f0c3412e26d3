#!/usr/bin/env node
import { runBundle } from './bundle';

// Started just as the manual says, the server has no use for the command line's bundle.
const [command, transport, ...flags] = process.argv.slice(2);
const isQuestion = (flag: string) => ['-h', '--help', '-V', '--version'].includes(flag);
const isServer = command === 'lsp' && transport === '--stdio' && !flags.some(isQuestion);

runBundle(`${__dirname}/${isServer ? 'server' : 'cli'}.bundle.js`, require);

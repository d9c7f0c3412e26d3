// npm runs this before it packs the project, or installs it from git. It also runs it after `npm ci`, which needs no
// build and may have left out the tools for one; so this file is plain JavaScript.
import { execSync } from 'node:child_process';

if (process.env.npm_command !== 'ci') execSync('npm run --silent build', { stdio: 'inherit' });

import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findProgram, fromCondaForge } from '../../server/scripts/editor/programs';
import { inProject } from '../../server/scripts/project';
import { shownIn } from './support';

const actionlint = findProgram('actionlint') ?? path.join(fromCondaForge('actionlint', '1.7.12'), 'bin', 'actionlint');

test.each([
  ["the project's workflow", fs.readFileSync(inProject('.github/workflows/test.yml'), 'utf8')],
  ['the recipe in the docs', shownIn('continuous-integration.md', 'yaml')],
])('actionlint accepts %s', (_, input) => {
  expect(spawnSync(actionlint, ['-'], { input, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

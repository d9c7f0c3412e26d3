import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { inProject } from '../../server/scripts/project';
import { expectInstallable, freshCheckout, shell } from './support';

test('`npm pack` gives a tarball that works in another project', { timeout: 180_000 }, async () => {
  const checkout = freshCheckout();
  fs.symlinkSync(inProject('node_modules'), path.join(checkout, 'node_modules'), 'junction');
  const tarball = shell('npm pack --silent', checkout).trim();
  await expectInstallable(path.join(checkout, tarball), '--offline');
});

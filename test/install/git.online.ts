import { test } from 'vitest';
import { expectInstallable, freshCheckout, shell } from './support';

test('the package builds itself when another project installs it from git', { timeout: 600_000 }, async () => {
  const checkout = freshCheckout();
  const identity = '-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  shell(`git init && git add . && git ${identity} commit --no-verify --message test`, checkout);
  await expectInstallable(`git+file://${checkout}`, '--prefer-offline');
});

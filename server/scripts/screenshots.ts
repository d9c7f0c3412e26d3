// `npm run screenshots`: takes the README's pictures from the packaged extension, on the sample project.
import { Driver } from './editor/driver';
import { inProject } from './project';
import { createSample } from './sample/create';

const picture = (name: string) => inProject('docs', 'images', `${name}.png`);

async function takeAll(): Promise<void> {
  const sample = createSample({ 'editor.minimap.enabled': false, 'editor.stickyScroll.enabled': false });
  const editor = await Driver.launch(sample, { width: 1200, height: 720 });
  await editor.theme('dark');
  await editor.view('Permissions');

  await editor.open('.claude/settings.json', 8, 12);
  await editor.page.locator('.squiggly-warning').first().waitFor();
  await editor.hover();
  await editor.page.getByText('Quick Fix...').waitFor();
  await editor.screenshot(picture('diagnostic'));
  await editor.press('Escape');

  await editor.command('Test a Tool Call');
  await editor.page.getByPlaceholder('Nothing is run').fill('npm run lint && git push origin main');
  await editor.page.locator('.quick-input-list', { hasText: 'acceptEdits mode' }).waitFor();
  await editor.page.mouse.move(0, 0);
  await editor.screenshot(picture('simulator'));
  await editor.press('Escape');

  await editor.open('.claude/skills/fix-issue/SKILL.md', 5, 200);
  await editor.type(', Bash(npm run ');
  await editor.suggest();
  await editor.screenshot(picture('completion'));
}

void takeAll().then(() => process.exit());

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { configurationAt, Workspace } from '#core/index';
import { workspaceOf } from '../support/fixture';
import { PROJECT } from '../support/memory-host';

const markdown = fc
  .subarray(['name: a', 'description: One.', 'user-invocable: false', 'paths: src/**'])
  .map((fields) => `---\n${fields.join('\n')}\n---\nBody`);
const settings = fc.constantFrom('{}', '{"skillOverrides":{"a":"off"}}', '{"enabledPlugins":{"p@skills-dir":false}}');
const components = ['skills/a/SKILL.md', 'skills/b/SKILL.md', 'commands/a.md', 'commands/x/b.md', 'agents/a.md'];
const change = fc.record({
  how: fc.constantFrom('edit', 'close', 'write'),
  what: fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom(...components), markdown) },
    fc.tuple(fc.constant('settings.json'), settings),
    fc.constant(['skills/a/.claude-plugin/plugin.json', '{"name":"p"}']),
  ),
  root: fc.constantFrom('', '~/'),
});

function summary(workspace) {
  const { skills, agents, plugins } = configurationAt(workspace, PROJECT);
  return [...skills, ...agents, ...plugins].map(({ file, name, description, status }) => [
    file,
    name,
    description,
    status,
  ]);
}

test('what is kept between changes never shows: the result is that of a fresh start', () => {
  fc.assert(
    fc.property(fc.array(change, { minLength: 2, maxLength: 12 }), (changes) => {
      const workspace = workspaceOf({ files: {} });
      const buffers = new Map();
      for (const { how, what, root } of changes) {
        const [path, text] = [`${root}.claude/${what[0]}`, what[1]];
        const file = workspace.disk.absolute(path);
        // An editor's buffer lies in a folder that exists.
        if (how === 'write' || !workspace.disk.kindOf(file)) {
          workspace.disk.write(path, text);
          workspace.invalidate(file);
        } else {
          buffers.set(file, how === 'edit' ? text : undefined);
          workspace.setBuffer(file, buffers.get(file));
        }
        const fresh = new Workspace(workspace.disk, PROJECT);
        for (const buffer of buffers) fresh.setBuffer(...buffer);
        expect(summary(workspace)).toEqual(summary(fresh));
      }
    }),
  );
});

test('a folder that appears whole is read whole, whichever of its files is reported', () => {
  const workspace = workspaceOf({ files: {} });
  workspace.host.list(PROJECT);
  expect(summary(workspace)).toEqual([]);
  const files = ['.claude/CLAUDE.md', '.claude/agents/a.md', '.claude/skills/b/SKILL.md'];
  for (const file of files) workspace.disk.write(file, '---\nname: a\ndescription: One.\n---\nBody');
  for (const file of files) workspace.invalidate(workspace.disk.absolute(file));
  expect(summary(workspace).map(([file]) => file)).toEqual([`${PROJECT}/${files[2]}`, `${PROJECT}/${files[1]}`]);
});

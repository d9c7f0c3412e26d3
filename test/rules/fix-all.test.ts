import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixAll } from '#core/index';
import { keptAt, keptValue } from '#core/shape/site';
import { documentAt } from '#core/workspace/placement';
import { findingsIn, fixesOf } from '../support/findings';
import { workspaceOf } from '../support/fixture';

const FIELDS = [
  'descripton: Posts to #releases',
  'description: a: b',
  'model: sonet',
  'model: opus #slow',
  'effort: maximum',
  'allowed_tools: Bash',
  'allowed-tools: bash(ls), Write(a)',
  'disableModelInvocation: true',
  'argument_hint: [a] [b]',
  'context: forked',
  'hooks:\n  preToolUse:\n    - command: x',
  'version: 1',
];
const POWERS = ['allowed-tools', 'disallowed-tools', 'disable-model-invocation', 'context', 'hooks'];

test('settles, keeps the syntax, and changes nothing that Claude may do', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(FIELDS), fc.constantFrom('\n', '\r\n'), (fields, lineBreak) => {
      const text = ['---', ...fields, '---', 'Text', ''].join('\n').replaceAll('\n', lineBreak);
      const workspace = workspaceOf({ files: { '.claude/skills/a/SKILL.md': text } });
      const file = workspace.disk.absolute('.claude/skills/a/SKILL.md');
      const powers = () => {
        const { data } = documentAt(workspace, file);
        return data && POWERS.map((key) => keptAt(data, key) && keptValue(keptAt(data, key)));
      };
      const before = powers();
      workspace.setBuffer(file, fixAll(workspace, [file]).get(file) ?? text);
      expect(powers()).toEqual(before);
      expect(fixAll(workspace, [file]).size).toBe(0);
    }),
  );
});

test.each([{ plugins: ['a'] }, { deny: 'Bash' }])('no fix is offered that would have %j dropped', (settings) => {
  const [finding] = findingsIn({ files: { '.claude/settings.json': settings } });
  expect(finding.severity).toBe('warning');
  expect(fixesOf(finding)).toEqual([]);
});

test.each([
  ['CLAUDE.md', '@.evn\n'],
  ['.claude/skills/a/SKILL.md', '---\ndescription: A.\n---\n!`echo ${ARGUMENTS}`\n'],
])('what %s imports or runs is fixed only on request', (name, text) => {
  const files = { [name]: text, '.env': 'A=1' };
  const workspace = workspaceOf({ files });
  expect(findingsIn({ files }).flatMap(fixesOf)).not.toEqual([]);
  expect(fixAll(workspace, [workspace.disk.absolute(name)]).size).toBe(0);
});

test('leaves an installed plugin alone, even when its file is named outright', () => {
  const paths = ['~/.claude/skills/a/SKILL.md', '~/.claude/plugins/cache/shop/tools/1.0.0/skills/a/SKILL.md'];
  const workspace = workspaceOf({
    files: Object.fromEntries(paths.map((path) => [path, '---\ndescripton: A.\n---\n'])),
  });
  const files = paths.map((path) => workspace.disk.absolute(path));
  expect([...fixAll(workspace, files).keys()]).toEqual([files[0]]);
});

import assert from 'node:assert/strict';
import { cases } from '../grammar/cases';
import { tokenize } from '../grammar/tokenize';
import { open } from './support/editor';

const ourScope = /^(?!meta|punctuation|source|text)(.+)\.claude$/;

describe('highlighting', () => {
  for (const { name, path, text, tokens } of cases) {
    it(name, async () => {
      const actual = (await tokenize(await open(path, text))).flatMap((token) => {
        const scope = token.scopes.findLast((each) => ourScope.test(each) || each.startsWith('invalid'));
        return scope ? [`${token.text} → ${scope.replace(ourScope, '$1')}`] : [];
      });
      assert.deepEqual(actual, tokens);
    });
  }

  it('leaves the YAML, Markdown and shell around it as they are', async () => {
    const text = '---\nallowed-tools: Read\nmodel: opus\n---\n# Title\n!`echo hi`\n';
    const tokens = await tokenize(await open('.claude/commands/b.md', text));
    const scopes = (word: string) => tokens.find((token) => token.text === word)?.scopes.join(' ') ?? '';
    assert.match(scopes('model'), /entity\.name\.tag\.yaml/);
    assert.match(scopes('Title'), /markup\.heading/);
    assert.match(scopes('echo'), /\.shell$/);
  });
});

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { answering } from './support/dialogs';
import { eventually, open, problems, rangeOf, replace, sandbox, write } from './support/editor';
import { find, showView } from './support/views';

const { executeCommand } = vscode.commands;
const json = (value: object) => JSON.stringify(value, null, 2);
const execute = (command?: vscode.Command) => executeCommand(command?.command ?? '', ...(command?.arguments ?? []));
const hasStarted = () => existsSync(join(sandbox.project, 'started'));

const lensIn = ({ uri }: vscode.TextDocument) =>
  eventually(async () => {
    const [lens] = await executeCommand<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri);
    return lens?.command ?? assert.fail('There is no lens.');
  });

const results = () =>
  vscode.workspace.textDocuments
    .find(({ uri }) => uri.scheme === 'output' && uri.path.includes('Results'))
    ?.getText() ?? '';

describe('Trying a hook', () => {
  it('runs only after consent, on the edited input, and asks again when the command changes', async () => {
    const command = 'touch started; if grep -q "rm -rf"; then echo Too risky >&2; exit 1; fi';
    const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] };
    const settings = await open('.claude/settings.json', json({ hooks }));
    await execute(await lensIn(settings));
    const input = vscode.window.activeTextEditor?.document ?? assert.fail('No input is open.');
    await replace(input, 'npm test', 'rm -rf build');
    const run = await lensIn(input);

    const [question] = await answering(false, () => execute(run));
    assert.ok(question?.includes(`Command: ${command}\n`), question);
    assert.equal(hasStarted(), false);

    await answering(true, () => execute(run));
    await eventually(() => assert.match(results(), /Exit 1 does not block; use exit 2/));
    assert.equal(hasStarted(), true);
    assert.deepEqual(await answering(true, () => execute(run)), []);

    await replace(settings, 'exit 1', 'exit 2');
    assert.equal((await answering(true, () => execute(run))).length, 1);
    await eventually(() => assert.match(results(), /Blocks: the call does not run.*\nClaude reads:\n +Too risky/));
  });

  it('starts from its row in the Hooks view', async () => {
    write({
      '.claude/settings.json': json({ hooks: { Stop: [{ hooks: [{ type: 'command', command: 'make lint' }] }] } }),
    });
    const rows = await showView('hooks');
    const { row } = await eventually(async () => find(await rows(), 'make lint'));
    assert.deepEqual(row.actions, ['try-hook']);
    await executeCommand('claudeConfig.tryHook', row);
    assert.equal(JSON.parse(vscode.window.activeTextEditor?.document.getText() ?? '').hook_event_name, 'Stop');
  });
});

describe('Discovering MCP tools', () => {
  const server = join(
    dirname(require.resolve('@modelcontextprotocol/server-filesystem/package.json')),
    'dist/index.js',
  );
  const files = { command: 'sh', args: ['-c', 'touch started; exec node "$0" .', server] };

  it('starts from the suggestions, and ends in hover, a warning and a rule set from the view', async () => {
    write({ '.mcp.json': json({ mcpServers: { files } }) });
    const settings = await open('.claude/settings.json', json({ permissions: { deny: ['mcp__files__write_flie'] } }));
    const position = rangeOf(settings, 'write_flie').start;
    const suggestion = (label: string) =>
      eventually(async () => {
        const { items } = await executeCommand<vscode.CompletionList>(
          'vscode.executeCompletionItemProvider',
          settings.uri,
          position,
        );
        return items.find((item) => Object(item.label).label === label) ?? assert.fail(`No ${label}`);
      });
    const rows = await showView('servers');
    const offer = await suggestion('mcp__files__…');
    // Suggestions know of `.mcp.json` at once, and diagnostics after their debounce.
    await eventually(() => assert.deepEqual(problems(settings), []));
    assert.equal(hasStarted(), false);

    const [question] = await answering(true, () => execute(offer.command));
    assert.match(question ?? '', /^Start the MCP server "files".*\nCommand: sh -c/);
    await suggestion('mcp__files__read_text_file');
    await eventually(() => assert.match(problems(settings)[0]?.message ?? '', /Write `mcp__files__write_file`/));

    await replace(settings, 'write_flie', 'write_file');
    await settings.save();
    const [hover] = await executeCommand<vscode.Hover[]>('vscode.executeHoverProvider', settings.uri, position);
    assert.match(Object(hover?.contents[0]).value, /`content`/);

    const set = async (tool: string, description: string, wish: object) => {
      const { row } = await eventually(async () => {
        const item = find(await rows(), tool);
        assert.equal(item.description, description);
        return item;
      });
      // An allow rule in a project that Claude Code does not trust yet comes with a warning.
      await answering(true, () => executeCommand('claudeConfig.setToolPermission', row, wish));
    };
    await set('write_file', 'deny · project', { behavior: 'ask' });
    await set('read_text_file', 'ask · no rule', { behavior: 'allow', scope: 'project' });
    const { permissions } = JSON.parse(readFileSync(settings.fileName, 'utf8'));
    assert.deepEqual(
      [permissions.ask, permissions.allow],
      [['mcp__files__write_file'], ['mcp__files__read_text_file']],
    );
  });
});

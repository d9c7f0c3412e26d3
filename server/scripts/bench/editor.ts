import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { rowsRequest } from '#protocol';
import { LspClient } from '../lsp-client';
import { INSIDE, LARGE, SMALL, UNRELATED_FILES } from './inputs';
import { medians, ms, percentile, printDuel, printRow, time } from './stopwatch';

const OURS = [process.execPath, `${INSIDE.dist}/server.js`, '--stdio'];
const PEER = [
  process.execPath,
  `${INSIDE.peers}/vscode-langservers-extracted/bin/vscode-json-language-server`,
  '--stdio',
];
const TEXT = readFileSync(`${INSIDE.inputs}/project-0/.claude/settings.json`, 'utf8');

const start = (command: readonly string[], input: string) =>
  new LspClient(command, `${INSIDE.inputs}/${input}`, `${INSIDE.inputs}/${input}/.claude/settings.json`);

/** The text after the n-th keystroke of a new key. */
const typed = (keystroke: number) => TEXT.replace('{', `{\n  "${'cleanup'.slice(0, keystroke % 7)}"`);

export async function compareServers(): Promise<void> {
  const startUp = (command: readonly string[]) => async () => {
    const begun = performance.now();
    const client = start(command, 'project-0');
    await client.open(TEXT);
    const elapsed = performance.now() - begun;
    await client.stop();
    return elapsed;
  };
  printDuel('server start to first diagnostics', await medians(15, startUp(OURS), startUp(PEER)));

  const [ours, peer] = [start(OURS, 'project-0'), start(PEER, 'project-0')];
  const schema = JSON.parse(readFileSync(INSIDE.settingsSchema, 'utf8'));
  await ours.open(TEXT);
  await peer.open(TEXT, { json: { validate: { enable: true }, schemas: [{ fileMatch: ['settings.json'], schema }] } });
  let keystroke = 0;
  const completion = (client: LspClient) => () =>
    time(async () => {
      const text = typed(keystroke++);
      client.edit(text);
      const answer = JSON.stringify(await client.ask('completion', text, '{\n  "'));
      if (!answer.includes('cleanupPeriodDays')) throw new Error('A server did not complete the key.');
    });
  printDuel('completion after an edit', await medians(200, completion(ours), completion(peer)));
  await Promise.all([ours.stop(), peer.stop()]);
}

/** Starts typing as soon as the file is open, so that the first keystrokes meet the first scan. */
export async function measureLatency(): Promise<void> {
  for (const [input, among] of [
    [`project-${LARGE}`, `${LARGE} files`],
    ['monorepo', `${UNRELATED_FILES} unrelated files`],
  ] as const) {
    const client = start(OURS, input);
    await client.open(TEXT);
    const directory = pathToFileURL(`${INSIDE.inputs}/${input}`).href;
    const requests: Record<string, (text: string) => Promise<unknown>> = {
      completion: (text) => client.ask('completion', text, '"Bash(npm'),
      hover: (text) => client.ask('hover', text, '"Bash(npm'),
      // A code action runs the same checks as a diagnostic, without the debounce.
      diagnostics: () => client.quickFixes(),
      sidebar: () => client.request(rowsRequest, { view: 'permissions', directory }),
    };
    const times = new Map(Object.keys(requests).map((name): [string, number[]] => [name, []]));
    for (let keystroke = 0; keystroke < 100; keystroke++) {
      for (const [name, request] of Object.entries(requests)) {
        const text = TEXT.replace('task-0', `task-0-${keystroke}${name}`);
        client.edit(text);
        times.get(name)?.push(await time(() => request(text)));
      }
      // A pause, in which the server checks the closed files.
      if (keystroke % 5 === 0) await client.nextDiagnostics();
    }
    for (const [name, each] of times)
      printRow(`${name} after an edit, among ${among}`, ms(percentile(each, 0.5)), ms(percentile(each, 0.95)));
    await client.stop();
  }
}

export async function measureRename(): Promise<void> {
  const text = TEXT.replace('{', '{ "agent": "item-1",');
  const times: string[] = [];
  for (const size of [SMALL, LARGE]) {
    const client = start(OURS, `project-${size}`);
    await client.open(text);
    const rename = () =>
      time(async () => {
        client.edit(text);
        const answer = JSON.stringify(await client.ask('rename', text, '"item-', { newName: 'renamed' }));
        if (!answer.includes('item-1.md')) throw new Error('The agent was not renamed.');
      });
    times.push(ms(...(await medians(5, rename))));
    await client.stop();
  }
  printRow('rename, by files', ...times);
}

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { rowsRequest, VIEW_IDS } from '#protocol';
import { addTo } from '#core/text/groups';
import { LspClient } from '../lsp-client';
import { INSIDE, LARGE, SMALL, UNRELATED_FILES } from './inputs';
import { medians, ms, percentile, printDuel, printRow, time } from './stopwatch';

const OURS = [process.execPath, `${INSIDE.dist}/cli.js`, 'lsp', '--stdio'];
const PEER = [
  process.execPath,
  `${INSIDE.peers}/vscode-langservers-extracted/bin/vscode-json-language-server`,
  '--stdio',
];
const TEXT = readFileSync(`${INSIDE.inputs}/project-0/.claude/settings.json`, 'utf8');

const SETTINGS = '.claude/settings.json';

const start = (command: readonly string[], input: string, file = SETTINGS) =>
  new LspClient(command, `${INSIDE.inputs}/${input}`, `${INSIDE.inputs}/${input}/${file}`);

const directoryOf = (input: string) => pathToFileURL(`${INSIDE.inputs}/${input}`).href;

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

/** Each names a skill or an agent, which takes all of them to check. The cursor stands after `marker`. */
const EDITED = {
  settings: { file: SETTINGS, text: TEXT.replace('"allow": [', '"allow": ["Skill(item-3)",'), marker: '"Bash(npm' },
  skill: {
    file: '.claude/skills/item-0/SKILL.md',
    text: '---\ndescription: Runs task-0.\ncontext: fork\nagent: item-1\n---\n\nRun it.\n',
    marker: 'agent: item-',
  },
};

/** Starts typing as soon as the file is open, so that the first keystrokes meet the first scan. */
async function typeIn(input: string, edited: keyof typeof EDITED): Promise<Map<string, number[]>> {
  const { file, text: original, marker } = EDITED[edited];
  const client = start(OURS, input, file);
  await client.open(original);
  const directory = directoryOf(input);
  const requests: Record<string, (text: string) => Promise<unknown>> = {
    completion: (text) => client.ask('completion', text, marker),
    hover: (text) => client.ask('hover', text, marker),
    // A code action runs the same checks as a diagnostic, without the debounce.
    diagnostics: () => client.quickFixes(),
    'the Skills view': () => client.request(rowsRequest, { view: 'skills', directory }),
    'all views': () => Promise.all(VIEW_IDS.map((view) => client.request(rowsRequest, { view, directory }))),
  };
  const times = new Map<string, number[]>();
  for (let keystroke = 0; keystroke < 100; keystroke++) {
    for (const [name, request] of Object.entries(requests)) {
      const text = original.replace('task-0', `task-0-${keystroke}${name}`);
      client.edit(text);
      addTo(times, name, await time(() => request(text)));
    }
    // A pause, in which the server checks the closed files.
    if (keystroke % 5 > 0) continue;
    client.edit(original);
    await client.nextDiagnostics();
  }
  await client.stop();
  return times;
}

export async function measureLatency(): Promise<void> {
  for (const [input, edited, among] of [
    [`project-${LARGE}`, 'settings', `${LARGE} files`],
    [`project-${LARGE}`, 'skill', `${LARGE} files`],
    ['monorepo', 'settings', `${UNRELATED_FILES} unrelated files`],
  ] as const) {
    for (const [name, each] of await typeIn(input, edited))
      printRow(`${name}, editing ${edited}, among ${among}`, ms(percentile(each, 0.5)), ms(percentile(each, 0.95)));
  }
}

/** What an editor waits for when it activates the extension. */
export async function measureActivation(): Promise<void> {
  const activation = (input: string) => async () => {
    const begun = performance.now();
    const client = start(OURS, input);
    await client.open(TEXT);
    await client.request(rowsRequest, { view: 'permissions', directory: directoryOf(input) });
    const elapsed = performance.now() - begun;
    await client.stop();
    return elapsed;
  };
  const inputs = [`project-${SMALL}`, `project-${LARGE}`, 'project-0', 'monorepo'];
  const [small, large, alone = 0, among = 0] = await medians(5, ...inputs.map(activation));
  printRow('start to the first diagnostics and view, by files', ms(small), ms(large));
  printRow(`the same: what ${UNRELATED_FILES} unrelated files add`, ms(among - alone));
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

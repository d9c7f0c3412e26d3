import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, Workspace } from '#core/index';
import { VIEW_IDS } from '#protocol';
import { diskHost } from '../../server/src/host/disk';
import { toCorePath } from '../../server/src/host/native-paths';
import { projectFiles } from '../../server/scripts/sample/project';
import { startServer } from '../support/lsp-client';
import { machineWith } from '../support/machine';

const ROUNDS = 10;
const STEPS = 1000;

const FILES = Object.keys(projectFiles).filter((file) =>
  /^\.claude\/.*\.(?:md|json|yaml)$|^\.mcp\.json$|^CLAUDE/.test(file),
);
const PIECES = [
  '',
  '',
  '',
  ...'"\'{}[](),:*#@$|\\ \n\t',
  '\r\n',
  '---',
  '- ',
  '日本',
  '😀',
  'Bash(',
  'mcp__',
  'hooks:',
  '${CLAUDE_',
];
const REQUESTS = ['completion', 'hover', 'definition', 'references', 'documentSymbol', 'documentLink', 'codeAction'];

const step = fc.record({
  file: fc.constantFrom(...FILES),
  at: fc.nat(),
  cut: fc.nat(3),
  piece: fc.constantFrom(...PIECES),
  startsAfresh: fc.nat(9).map((roll) => roll === 0),
  request: fc.constantFrom(...REQUESTS, ...VIEW_IDS),
});

/** Loaded into the server: answers a file that appears with the size of the heap after a collection. */
const HEAP_PROBE = `const fs = require('node:fs');
setInterval(() => {
  if (!fs.existsSync('../heap-wanted')) return;
  fs.rmSync('../heap-wanted');
  gc();
  fs.writeFileSync('../heap', String(process.memoryUsage().heapUsed));
}, 50).unref();`;

async function heapOf(machine) {
  machine.write('../heap', '');
  machine.write('../heap-wanted', '');
  await expect.poll(() => machine.read('../heap'), { timeout: 15_000 }).not.toBe('');
  return Number(machine.read('../heap'));
}

/** What a server that had just started would say. */
function freshDiagnostics(machine, texts, file) {
  const workspace = new Workspace(
    diskHost({ home: machine.home, managedDir: machine.managed }),
    toCorePath(machine.project),
  );
  for (const [each, text] of texts) workspace.setBuffer(toCorePath(machine.at(each)), text);
  const path = toCorePath(machine.at(file));
  return (check(workspace, path) ?? []).map(({ code, message, span }) => ({
    code,
    message,
    range: workspace.lines(path).rangeOf(span),
  }));
}

test(
  '10,000 random edits and requests leave no crash, no stale result and no growth in memory',
  { timeout: 600_000 },
  async () => {
    const machine = machineWith({ ...projectFiles, '../probe.cjs': HEAP_PROBE });
    const server = await startServer(machine, {}, ['--expose-gc', '--require', machine.at('../probe.cjs')]);
    const texts = new Map(FILES.map((file) => [file, projectFiles[file]]));
    for (const file of FILES) await server.open(file);

    const steps = fc.sample(step, ROUNDS * STEPS);
    const heaps = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const { file, at, cut, piece, startsAfresh, request } of steps.splice(0, STEPS)) {
        // By code point, since half of a pair would not survive the way to the server.
        const characters = [...(startsAfresh ? projectFiles[file] : texts.get(file))];
        const before = characters.slice(0, at % (characters.length + 1));
        const text = before.join('') + piece + characters.slice(before.length + cut).join('');
        texts.set(file, text);
        await server.edit(file, text);

        const lines = before.join('').split('\n');
        const position = { line: lines.length - 1, character: lines.at(-1).length };
        const params = {
          textDocument: { uri: server.uri(file) },
          position,
          range: { start: position, end: position },
          context: { diagnostics: [] },
        };
        if (VIEW_IDS.includes(request))
          await server.request('claudeConfig/rows', { view: request, directory: server.uri('.') });
        else await server.request(`textDocument/${request}`, params);
      }
      for (const file of FILES) {
        const expected = freshDiagnostics(machine, texts, file);
        expect(expected.map(({ code }) => code)).not.toContain('internal-error');
        await expect.poll(() => server.diagnostics(file), { timeout: 15_000 }).toMatchObject(expected);
      }
      heaps.push(await heapOf(machine));
    }
    // The first rounds are still compiling code and building schemas.
    expect(heaps.at(-1) - heaps[ROUNDS / 2]).toBeLessThan(2_000_000);
  },
);

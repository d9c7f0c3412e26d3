import { readJson } from '../../../syntax/json';
import { memberOf, PastLimit, type Node } from '../../../syntax/tree';
import { textOf, type Host } from '../../../text/host';
import { ancestors, join } from '../../../text/paths';
import { code } from '../../../text/wording';
import type { Term } from '../../vocabulary/term';

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };

/** The commands that run the scripts of the `package.json` in a folder. */
export function scriptTerms(host: Host, folder: string): Term[] {
  const manifest = readManifest(textOf(host, join(folder, 'package.json')) ?? '');
  const scripts = memberOf(manifest, 'scripts')?.value;
  if (scripts?.kind !== 'object') return [];
  const run = `${packageManager(host, folder, manifest)} run`;
  return [
    ...scripts.members.map(({ key, value }): Term => ({
      name: `${run} ${key.value}`,
      kind: 'value',
      detail: 'package.json',
      help: () => (value.kind === 'string' ? `Runs ${code(value.value)}` : ''),
    })),
    { name: `${run} *`, kind: 'value', help: () => 'Any script, with any arguments.' },
  ];
}

function readManifest(text: string): Node | undefined {
  try {
    return readJson(text).root;
  } catch (error) {
    if (error instanceof PastLimit) return undefined;
    throw error;
  }
}

function packageManager(host: Host, folder: string, manifest: Node | undefined): string {
  const declared = memberOf(manifest, 'packageManager')?.value;
  const named = declared?.kind === 'string' ? /^[a-z]+/.exec(declared.value)?.[0] : undefined;
  const isLocked = (file: string) => ancestors(folder).some((each) => host.kindOf(join(each, file)));
  return named ?? Object.entries(LOCK_FILES).find(([file]) => isLocked(file))?.[1] ?? 'npm';
}

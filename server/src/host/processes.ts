// The only place where a process is started.
import { spawn as nodeSpawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Ending, Finished, Launch } from '#core/text/launch';

const GRACE_MS = 500;
const MAX_OUTPUT = 2 ** 20;
const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A process with all that it starts in turn. None of them outlives `end`, or this program. */
export class ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** How the first process ended. Others may still run. */
  readonly ending: Promise<Ending>;
  readonly #closed: Promise<unknown>;
  readonly #kill = () => this.#signal('SIGKILL');
  /** Node runs no exit handler when a signal ends it. */
  readonly #exit = (signal: NodeJS.Signals) => process.exit(128 + constants.signals[signal]);
  #ended: Promise<void> | undefined;

  constructor({ program, args, cwd, env }: Launch, spawn = nodeSpawn) {
    // In a session of its own, as under Claude Code: it has no terminal, and one signal reaches the whole tree.
    this.child = spawn(program, args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
    this.ending = new Promise((resolve) => {
      this.child.on('error', (error) => resolve({ kind: 'unstarted', cause: causeOf(error, cwd) }));
      this.child.on('exit', (code, signal) =>
        resolve(code === null ? { kind: 'killed', signal: String(signal) } : { kind: 'exited', code }),
      );
    });
    this.#closed = new Promise((resolve) => this.child.on('close', resolve));
    // A program need not read its input.
    this.child.stdin.on('error', () => {});
    process.on('exit', this.#kill);
    for (const signal of FATAL_SIGNALS) process.on(signal, this.#exit);
  }

  end(): Promise<void> {
    return (this.#ended ??= this.#end());
  }

  async #end(): Promise<void> {
    this.child.stdin.end();
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      this.#signal(signal);
      await Promise.race([this.#closed, delay(GRACE_MS, undefined, { ref: false })]);
    }
    // A daemon that left the session may still hold the pipes.
    for (const stream of this.child.stdio) stream?.destroy();
    process.off('exit', this.#kill);
    for (const signal of FATAL_SIGNALS) process.off(signal, this.#exit);
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid, exitCode } = this.child;
    if (pid === undefined) return;
    try {
      if (process.platform !== 'win32') process.kill(-pid, signal);
      else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    } catch {
      // All of them are gone.
    }
  }
}

function causeOf({ code, message }: NodeJS.ErrnoException, cwd: string): string {
  if (code === 'ENOENT') return existsSync(cwd) ? 'there is no such program' : 'its folder does not exist';
  return code === 'EACCES' ? 'the program is not executable' : message;
}

/** Reads a stream to its end, and keeps as much of its start as is reasonable. */
export function collect(stream: Readable): { readonly text: string; readonly isCut: boolean } {
  const kept = { text: '', isCut: false };
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    kept.isCut ||= kept.text.length + chunk.length > MAX_OUTPUT;
    kept.text += chunk.slice(0, MAX_OUTPUT - kept.text.length);
  });
  return kept;
}

/** Runs a process to its end. When `signal` aborts, it throws once the tree is gone. */
export async function run(launch: Launch, input: string, timeLimitMs: number, signal: AbortSignal): Promise<Finished> {
  signal.throwIfAborted();
  const tree = new ProcessTree(launch);
  const [stdout, stderr] = [collect(tree.child.stdout), collect(tree.child.stderr)];
  tree.child.stdin.end(input);
  try {
    const timeOut = delay<Ending>(timeLimitMs, { kind: 'timed-out' }, { signal, ref: false });
    const ending = await Promise.race([tree.ending, timeOut]);
    await tree.end();
    return { ending, stdout: stdout.text, stderr: stderr.text, isCut: stdout.isCut || stderr.isCut };
  } finally {
    await tree.end();
  }
}

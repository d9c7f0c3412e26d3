import { HOOK_EVENTS } from '#schemas/catalog/events';
import { HOOK_RESULTS, type Block, type ResultFacts } from '#schemas/catalog/hook-results';
import { keptAt, keptValue, textAt, type Site } from '../../shape/site';
import { describeEnding, type Finished } from '../../text/launch';
import { code } from '../../text/wording';
import type { CommandHandler } from './hooks';
import { readOutput, type Output } from './output';

/** What Claude Code does with a hook's result. */
export interface Reading {
  readonly effect: 'none' | 'blocks' | 'allows' | 'asks' | 'defers' | 'stops';
  /** Whether the hook counts as broken. */
  readonly failed: boolean;
  readonly headline: string;
  readonly claudeReads: readonly string[];
  readonly userReads: readonly string[];
  readonly notes: readonly string[];
}

type Verdict = Pick<Reading, 'effect' | 'headline'> & Partial<Reading>;

interface Result extends Finished {
  readonly event: string;
  readonly facts: ResultFacts;
  readonly handler: CommandHandler;
  readonly output: Output;
  readonly json: Site | undefined;
  readonly specific: Site | undefined;
  readonly exitCode: number | undefined;
  /** Why it counts as broken, as a clause. */
  readonly failure: string | undefined;
}

export function readResult(event: string, handler: CommandHandler, finished: Finished): Reading {
  const { ending, stdout } = finished;
  const exitCode = ending.kind === 'exited' ? ending.code : undefined;
  const output = readOutput(event, exitCode === undefined ? '' : stdout);
  const json = output.kind === 'json' ? output.root : undefined;
  let failure = exitCode === 0 || exitCode === 2 ? undefined : `the hook ${describeEnding(ending)}`;
  if (output.kind === 'invalid') failure = `Claude Code rejects all of the output, because ${output.cause}`;
  const facts = HOOK_RESULTS.get(event) ?? {};
  const specific = keptAt(json, 'hookSpecificOutput');
  const result = { ...finished, event, facts, handler, output, json, specific, exitCode, failure };

  const inBackground = background(result);
  const verdict = inBackground ?? stop(result) ?? block(result) ?? decision(result) ?? undecided(result);
  const isHeard = !inBackground && verdict.effect !== 'stops';
  return {
    failed: failure !== undefined,
    userReads: [],
    ...verdict,
    claudeReads: [...(verdict.claudeReads ?? []), ...(isHeard ? contextOf(result) : [])],
    notes: [...(verdict.notes ?? []), ...(inBackground ? [] : [...output.notes, ...idleFields(result)])],
  };
}

const valueAt = (site: Site | undefined, ...keys: string[]): unknown => {
  const found = keptAt(site, ...keys);
  return found && keptValue(found);
};

const some = (text: string | undefined): string[] => (text?.trim() ? [text.trim()] : []);

function background({ handler, stdout, stderr, exitCode }: Result): Verdict | undefined {
  if (handler.asyncRewake && exitCode === 2) {
    const headline = 'Blocks nothing, since it runs in the background, but exit code 2 wakes Claude.';
    return { effect: 'none', headline, claudeReads: some(stderr.trim() || stdout) };
  }
  return handler.async || handler.asyncRewake || /^\s*\{\s*"async"\s*:\s*true/.test(stdout)
    ? { effect: 'none', headline: 'Decides nothing: it runs in the background, and Claude Code does not wait for it.' }
    : undefined;
}

function stop({ facts, json, specific }: Result): Verdict | undefined {
  const interrupts = valueAt(specific, 'decision', 'interrupt') === true;
  if (!interrupts && !(facts.stops && valueAt(json, 'continue') === false)) return undefined;
  return { effect: 'stops', headline: 'Stops Claude: the turn ends.', userReads: some(textAt(json, 'stopReason')) };
}

function block(result: Result): Verdict | undefined {
  const { block: facts } = result.facts;
  const reason = facts && blockReason(result, facts);
  if (!facts || reason === undefined) return undefined;
  const { does, tells, isLate } = facts;
  const isMute = tells && reason.trim() === '';
  return {
    effect: isLate ? 'none' : 'blocks',
    headline: `${isLate ? 'Objects' : 'Blocks'}: ${does}${tells === 'claude' && !isMute ? ', and Claude reads the reason' : ''}.`,
    claudeReads: tells === 'claude' ? some(reason) : [],
    userReads: tells === 'user' ? some(reason) : [],
    notes: [
      ...some(result.failure && `This counts as a failure: ${result.failure}.`),
      ...(isMute
        ? [result.json ? 'It gives no reason.' : 'It gives no reason: that is read from stderr, not stdout.']
        : []),
    ],
  };
}

/** Undefined when nothing blocks. */
function blockReason(result: Result, { by, onAnyFailure }: Block): string | undefined {
  const { event, facts, handler, json, specific, stdout, stderr, exitCode, failure } = result;
  const permission = textAt(specific, 'permissionDecision');
  // A skill's command cannot wait for an answer.
  if (permission === 'deny' || (event === 'PreSkillShellCommand' && permission && permission !== 'allow')) {
    return textAt(specific, 'permissionDecisionReason') ?? '';
  }
  if (textAt(specific, 'decision', 'behavior') === 'deny') return textAt(specific, 'decision', 'message') ?? '';
  if ((textAt(specific, 'action') ?? 'accept') !== 'accept') return '';
  if (by.includes('decision') && textAt(json, 'decision') === 'block') return textAt(json, 'reason') ?? '';
  if (by.includes('exit-code') && exitCode === 2) return stderr;
  if (failure && (onAnyFailure || (by.includes('on-failure') && handler.onFailure === 'block'))) {
    return result.output.kind === 'invalid' ? stdout : stderr;
  }
  if (facts.plainOutput === 'path' && stdout.trim() === '') return 'The hook printed no path.';
  return facts.context === 'resumes' ? textAt(specific, 'additionalContext') : undefined;
}

function decision({ event, json, specific }: Result): Verdict | undefined {
  const approves = event === 'PreToolUse' && textAt(json, 'decision') === 'approve' ? 'allow' : undefined;
  const userReads = some(textAt(specific, 'permissionDecisionReason'));
  const answer = textAt(specific, 'permissionDecision') ?? textAt(specific, 'decision', 'behavior');
  switch (answer ?? textAt(specific, 'action') ?? approves) {
    case 'allow':
      return { effect: 'allows', headline: 'Allows it without a prompt. Deny and ask rules still apply.', userReads };
    case 'accept':
      return { effect: 'allows', headline: 'Answers the server for you.' };
    case 'ask':
      return { effect: 'asks', headline: 'Asks you first.', userReads };
    case 'defer':
      return { effect: 'defers', headline: 'Defers: a session under `-p` ends here, to be resumed later.' };
    default:
      return undefined;
  }
}

function undecided(result: Result): Verdict {
  const { event, facts, output, stdout, exitCode, failure } = result;
  if (failure) {
    const headline = `${facts.block ? 'Does not block' : 'Fails'}: ${failure}. Claude Code goes on.`;
    return { effect: 'none', headline, notes: adviceOnFailure(result) };
  }
  if (exitCode === 2) {
    const headline = `Exit code 2 does not block ${event}.`;
    return { effect: 'none', headline, notes: some(HOOK_EVENTS.get(event)?.exitTwo) };
  }
  if (facts.plainOutput === 'path') {
    const headline = `Claude Code takes the last line for the worktree's path: ${code(stdout.trim().split('\n').at(-1) ?? '')}.`;
    return { effect: 'none', headline };
  }
  if (contextOf(result).length > 0) return { effect: 'none', headline: "Adds to Claude's context." };
  const printed = output.kind === 'text' ? output.text : '';
  return {
    effect: 'none',
    headline: 'Succeeds and decides nothing: Claude Code goes on as usual.',
    userReads: facts.plainOutput === 'report' ? some(printed) : [],
    notes: printed && !facts.plainOutput ? [`Claude does not read what a ${event} hook prints as plain text.`] : [],
  };
}

function adviceOnFailure({ facts, exitCode, output }: Result): string[] {
  const by = facts.block?.by ?? [];
  const isMissing = exitCode === 126 || exitCode === 127;
  const meansToBlock = exitCode && !isMissing && output.kind !== 'invalid' && by.includes('exit-code');
  return [
    isMissing &&
      `A shell exits with ${exitCode} when a program is ${exitCode === 126 ? 'not executable' : 'not found'}.`,
    meansToBlock && `Exit ${exitCode} does not block; use exit 2, with the reason on stderr.`,
    by.includes('on-failure') && 'To block whenever this hook fails, set `"onFailure": "block"`.',
  ].filter((note) => typeof note === 'string');
}

function contextOf({ facts, output, specific, exitCode }: Result): string[] {
  if (output.kind === 'text') return facts.plainOutput === 'context' && exitCode === 0 ? some(output.text) : [];
  return facts.context === true ? some(textAt(specific, 'additionalContext')) : [];
}

/** Fields that are valid, but that this event does not heed. */
function idleFields({ event, facts, json, specific }: Result): string[] {
  return [
    !facts.block?.by.includes('decision') && textAt(json, 'decision') === 'block' && '"decision": "block"',
    !facts.stops && valueAt(json, 'continue') === false && '"continue": false',
    !facts.context && textAt(specific, 'additionalContext') && 'additionalContext',
  ].flatMap((field) => (field ? `${code(field)} does nothing for ${event}.` : []));
}

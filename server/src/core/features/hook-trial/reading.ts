import { HOOK_EVENTS } from '#schemas/catalog/events';
import { valueAt } from '../../effective/written';
import { keptAt, textAt } from '../../shape/site';
import type { Finished } from '../../text/launch';
import { code } from '../../text/wording';
import { block } from './blocking';
import type { CommandHandler } from './hooks';
import { resultOf, unlessBlank, type Reading, type Result, type Verdict } from './result';

export function readResult(event: string, handler: CommandHandler, finished: Finished): Reading {
  const result = resultOf(event, handler, finished);
  const inBackground = background(result);
  const verdict = inBackground ?? stop(result) ?? block(result) ?? decision(result) ?? undecided(result);
  const isHeard = !inBackground && verdict.effect !== 'stops';
  return {
    failed: result.failure !== undefined,
    userReads: [],
    ...verdict,
    claudeReads: [...(verdict.claudeReads ?? []), ...(isHeard ? contextOf(result) : [])],
    notes: [...(verdict.notes ?? []), ...(inBackground ? [] : [...result.output.notes, ...idleFields(result)])],
  };
}

function background({ handler, stdout, stderr, exitCode }: Result): Verdict | undefined {
  if (handler.asyncRewake && exitCode === 2) {
    const headline = 'Blocks nothing, since it runs in the background, but exit code 2 wakes Claude.';
    return { effect: 'none', headline, claudeReads: unlessBlank(stderr.trim() || stdout) };
  }
  return handler.async || handler.asyncRewake || /^\s*\{\s*"async"\s*:\s*true/.test(stdout)
    ? { effect: 'none', headline: 'Decides nothing: it runs in the background, and Claude Code does not wait for it.' }
    : undefined;
}

function stop({ facts, json, specific }: Result): Verdict | undefined {
  const interrupts = valueAt(keptAt(specific, 'decision'), 'interrupt') === true;
  if (!interrupts && !(facts.stops && valueAt(json, 'continue') === false)) return undefined;
  return {
    effect: 'stops',
    headline: 'Stops Claude: the turn ends.',
    userReads: unlessBlank(textAt(json, 'stopReason')),
  };
}

function decision({ event, json, specific }: Result): Verdict | undefined {
  const approves = event === 'PreToolUse' && textAt(json, 'decision') === 'approve' ? 'allow' : undefined;
  const userReads = unlessBlank(textAt(specific, 'permissionDecisionReason'));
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
    return { effect: 'none', headline, notes: unlessBlank(HOOK_EVENTS.get(event)?.exitTwo) };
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
    userReads: facts.plainOutput === 'report' ? unlessBlank(printed) : [],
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
  if (output.kind === 'text') return facts.plainOutput === 'context' && exitCode === 0 ? unlessBlank(output.text) : [];
  return facts.context === true ? unlessBlank(textAt(specific, 'additionalContext')) : [];
}

/** Fields that are valid, but that this event does not heed. */
function idleFields({ event, facts, json, specific }: Result): string[] {
  return [
    !facts.block?.by.includes('decision') && textAt(json, 'decision') === 'block' && '"decision": "block"',
    !facts.stops && valueAt(json, 'continue') === false && '"continue": false',
    !facts.context && textAt(specific, 'additionalContext') && 'additionalContext',
  ].flatMap((field) => (field ? `${code(field)} does nothing for ${event}.` : []));
}

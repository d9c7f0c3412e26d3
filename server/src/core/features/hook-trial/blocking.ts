import type { Block } from '#schemas/catalog/hook-results';
import { textAt } from '../../shape/site';
import { unlessBlank, type Result, type Verdict } from './result';

export function block(result: Result): Verdict | undefined {
  const { block: facts } = result.facts;
  const reason = facts && blockReason(result, facts);
  if (!facts || reason === undefined) return undefined;
  const { does, tells, isLate } = facts;
  const isMute = tells && reason.trim() === '';
  const reader = tells === 'claude' && !isMute ? ', and Claude reads the reason' : '';
  const noReason = result.json ? 'It gives no reason.' : 'It gives no reason: that is read from stderr, not stdout.';
  return {
    effect: isLate ? 'none' : 'blocks',
    headline: `${isLate ? 'Objects' : 'Blocks'}: ${does}${reader}.`,
    claudeReads: tells === 'claude' ? unlessBlank(reason) : [],
    userReads: tells === 'user' ? unlessBlank(reason) : [],
    notes: [
      ...unlessBlank(result.failure && `This counts as a failure: ${result.failure}.`),
      ...(isMute ? [noReason] : []),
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

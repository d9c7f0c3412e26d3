import { HOOK_EVENTS, matchedField } from '#schemas/catalog/events';
import { isLoaded } from '../../effective/entry';
import { meetsCondition } from '../../permissions/hook-condition';
import { policyOf } from '../../permissions/policy';
import { admitsTool, parseMatcher } from '../../syntax/hook-matcher';
import { describeEnding, type Finished } from '../../text/launch';
import { Patience } from '../../text/patience';
import { clipped, code } from '../../text/wording';
import { redact } from '../launch/redact';
import type { CommandHook } from './hooks';
import type { Trial } from './plan';
import { readResult } from './reading';

const MAX_SHOWN = 10_000;

export type HookInput = Readonly<Record<string, unknown>>;

/** Undefined unless the text is a JSON object. */
export function parseInput(text: string): HookInput | undefined {
  try {
    return text.trimStart().startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** What Claude Code would do, then the evidence. Plain text. */
export function reportTrial(hook: CommandHook, { secrets }: Trial, input: HookInput, finished: Finished) {
  const { failed, headline, claudeReads, userReads, notes } = readResult(hook.event, hook.handler, finished);
  const shown = (text: string) => clipped(redact(text, secrets), MAX_SHOWN);
  const quoted = (label: string, ...texts: readonly string[]) =>
    texts.filter((text) => text.trim()).map((text) => `${label}:\n${shown(text).replaceAll(/^/gm, '    ')}`);
  const hindrance = whyNotRun(hook, input);
  return {
    failed,
    summary: shown(hindrance ? `Claude Code would not run this hook: ${hindrance}.` : headline),
    details: [
      ...(hindrance ? [shown(`If it did run: ${headline}`)] : []),
      ...notes.map((note) => `• ${shown(note)}`),
      ...quoted('Claude reads', ...claudeReads),
      ...quoted('You see', ...userReads),
      '',
      `The ${hook.event} hook ${shown(describeEnding(finished.ending))}.`,
      ...quoted('stdout', finished.stdout),
      ...quoted('stderr', finished.stderr),
      ...(finished.isCut ? ['It printed more than was read, so this reading may be wrong.'] : []),
    ],
  };
}

function whyNotRun(hook: CommandHook, input: HookInput): string | undefined {
  const { configuration, handler, matcher = '' } = hook;
  if (!isLoaded(hook) && hook.status !== 'overridden') return hook.reason;
  const event = HOOK_EVENTS.get(hook.event);
  if (!event) return undefined;
  const field = matchedField(event);
  const value = field && String(input[field]);
  if (value && !admitsTool(new Patience(configuration.workspace.host), parseMatcher(matcher, event), value)) {
    return `its matcher ${code(matcher)} does not match ${code(value)}`;
  }
  if (!handler.if) return undefined;
  if (!event.takesIf) return `a ${hook.event} hook with an \`if\` never runs`;
  const call = { tool_name: String(input.tool_name), tool_input: Object(input.tool_input) };
  return meetsCondition(policyOf(configuration), hook, call)
    ? undefined
    : `this call does not match ${code(handler.if)}`;
}

import type { Configuration } from '../../effective/configuration';
import type { Refusal } from '../refusal';
import { convertCommand } from './convert-command';
import { newHook } from './hook';
import { newAgent, newOutputStyle, newRule, newSkill } from './markdown-files';
import { newMcpServer } from './mcp-server';
import { newPlugin } from './plugin';
import type { Blueprint, Input, Choice, Recipe } from './recipe';
import { objectionTo } from './trial';

const RECIPES = {
  skill: newSkill,
  agent: newAgent,
  hook: newHook,
  rule: newRule,
  'output-style': newOutputStyle,
  'mcp-server': newMcpServer,
  plugin: newPlugin,
  'convert-command': convertCommand,
} satisfies Record<string, Recipe>;

export interface Progress {
  /** An input that has a `problem` was answered, and is asked again. */
  readonly next: Choice | (Input & { readonly problem?: string }) | Refusal | Blueprint;
  /** By field. */
  readonly warnings: Readonly<Record<string, string | undefined>>;
}

/** Replays a recipe with the answers so far, up to the first question that they do not settle. */
export function scaffold(
  configuration: Configuration,
  recipe: keyof typeof RECIPES,
  answers: Readonly<Record<string, string | undefined>>,
): Progress {
  const dialogue = RECIPES[recipe](configuration);
  const warnings: Record<string, string | undefined> = {};
  let last: Choice | Input | undefined;
  let step = dialogue.next();
  while (!step.done) {
    if ('refusal' in step.value) return { next: step.value, warnings };
    last = step.value;
    const answer = last.kind === 'input' ? answers[last.field]?.trim() : answers[last.field];
    if (answer === undefined) return { next: last, warnings };
    if (last.kind === 'input') {
      const problem = last.problemWith?.(answer);
      if (problem) return { next: { ...last, problem }, warnings };
      warnings[last.field] = last.warningOn?.(answer);
    }
    step = dialogue.next(answer);
  }
  const problem = objectionTo(configuration, step.value);
  if (!problem) return { next: step.value, warnings };
  return { next: last?.kind === 'input' ? { ...last, problem } : { refusal: problem }, warnings };
}

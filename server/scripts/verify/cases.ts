import { readdirSync, readFileSync } from 'node:fs';
import type { Call, Scenario } from '../claude/scenario';
import { inProject } from '../project';
import type { Section } from './sections';

/** A scenario with what Claude Code answered: what is in effect, or a decision on each call. */
export interface Case extends Scenario {
  readonly id: string;
  readonly expect?: Readonly<Partial<Record<Section, unknown>>>;
  readonly calls?: readonly (Call & { readonly decision: string })[];
}

export const casesIn = (name: string): Case[] =>
  readFileSync(inProject('test/cases', name), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** The cases whose ids start with one of `prefixes`. */
export const replayableCases = (prefixes: readonly string[]): Case[] =>
  readdirSync(inProject('test/cases'))
    .filter((name) => /^(effective|permissions).*\.jsonl$/.test(name))
    .flatMap(casesIn)
    .filter(({ id }) => prefixes.some((prefix) => id.startsWith(prefix)));

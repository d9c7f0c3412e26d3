import * as z from 'zod/mini';
import { withFacts } from '../facts';

export const MODEL_ALIASES = {
  default: 'The model that your account gets when nothing is chosen.',
  best: 'Fable if your organization has it, and Opus if not.',
  fable: 'The newest Fable, for the hardest and longest tasks.',
  opus: 'The newest Opus, for demanding work.',
  sonnet: 'The newest Sonnet, for everyday coding.',
  haiku: 'The newest Haiku: the fastest and cheapest.',
  opusplan: 'Opus while in plan mode, Sonnet otherwise.',
  'fable[1m]': 'The newest Fable with a context window of a million tokens.',
  'opus[1m]': 'The newest Opus with a context window of a million tokens.',
  'sonnet[1m]': 'The newest Sonnet with a context window of a million tokens.',
  'opusplan[1m]': '`opusplan` with a context window of a million tokens.',
} as const;

/** Not a closed list: providers and gateways have ids of their own, and new models appear. */
export const MODEL_IDS = {
  'claude-fable-5-2': 'Pins Fable 5.2.',
  'claude-fable-5-1': 'Pins Fable 5.1.',
  'claude-fable-5': 'Pins Fable 5.',
  'claude-opus-5-6': 'Pins Opus 5.6.',
  'claude-opus-5-5': 'Pins Opus 5.5.',
  'claude-opus-5': 'Pins Opus 5.',
  'claude-opus-4-8': 'Pins Opus 4.8.',
  'claude-opus-4-7': 'Pins Opus 4.7.',
  'claude-opus-4-6': 'Pins Opus 4.6.',
  'claude-opus-4-5': 'Pins Opus 4.5.',
  'claude-sonnet-5-6': 'Pins Sonnet 5.6.',
  'claude-sonnet-5-5': 'Pins Sonnet 5.5.',
  'claude-sonnet-5': 'Pins Sonnet 5.',
  'claude-sonnet-4-6': 'Pins Sonnet 4.6.',
  'claude-sonnet-4-5': 'Pins Sonnet 4.5.',
  'claude-haiku-5-5': 'Pins Haiku 5.5.',
  'claude-haiku-4-5': 'Pins Haiku 4.5.',
} as const;

/** Any string loads: one that is no alias goes to the API as written. `more` are values with a meaning at this place. */
export const modelName = (more?: Readonly<Record<string, string>>) =>
  withFacts(z.string(), {
    subject: 'model',
    choices: { ...more, ...MODEL_ALIASES, ...MODEL_IDS },
    page: 'model-config#model-aliases',
  });

/** From the least to the most. */
export const EFFORT_LEVELS = {
  low: 'Thinks least: quick and cheap, for small, clear tasks.',
  medium: 'Trades some depth for fewer tokens.',
  high: 'Thinks problems through, at a moderate cost.',
  xhigh: 'Thinks longer, for hard problems.',
  max: 'Thinks for as long as it likes, whatever that costs.',
} as const;

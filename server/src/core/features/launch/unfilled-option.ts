import type { Refusal } from '../refusal';
import { refuse } from './plan';

/** For texts whose placeholders have been filled. */
export function unfilledOption(texts: readonly string[]): Refusal | undefined {
  const placeholder = /\$\{user_config\.\w+\}/.exec(texts.join(' '))?.[0];
  return placeholder
    ? refuse(
        `${placeholder} has no value here. It needs one under pluginConfigs in your settings, and it is never filled in for a shell. Sensitive options are not read.`,
      )
    : undefined;
}

// The variables under `env` in settings that change what Claude Code loads.
import { environmentVariables } from '#schemas/catalog/environment';
import { LOADING_SWITCHES, type Loadable } from '#schemas/catalog/loading';
import { isOn } from '#schemas/frontmatter';
import { perObject } from '../text/memo';
import { code } from '../text/wording';
import type { Configuration } from './configuration';
import { disabled, type Fate } from './entry';
import type { MergedSettings } from './settings/settings';

/** The value that a variable gets from the files that may set it. */
export function variableIn(settings: MergedSettings, name: string): unknown {
  if (settings.values.env?.[name] === undefined) return undefined;
  const scopes = environmentVariables().get(name)?.scopes;
  return (scopes ? settings.from(...scopes) : settings).values.env?.[name];
}

const locksIn = perObject((settings: MergedSettings) => {
  const switchedOn = Object.entries(LOADING_SWITCHES).filter(([name]) => isOn(variableIn(settings, name)));
  return new Map(
    switchedOn.flatMap(([name, parts]) => parts.map((part) => [part, disabled(`\`env\` sets ${code(name)}`)] as const)),
  );
});

/** The fate of what a variable keeps from loading. */
export const environmentLock = ({ settings }: Configuration, part: Loadable): Fate | undefined =>
  locksIn(settings).get(part);

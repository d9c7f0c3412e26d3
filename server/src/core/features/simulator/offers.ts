import type { Configuration } from '../../effective/configuration';
import type { ToolCall } from '../../permissions/call';
import { policyOf } from '../../permissions/policy';
import { suggestRules } from '../../permissions/suggest';
import type { Behavior } from '../../syntax/permission-rule';
import { destinations, type Destination } from '../changes/destinations';

export interface Offer extends Destination {
  /** As they are to be written, so with any secret that the call holds. */
  readonly rules: readonly string[];
}

/** For each settings file in which rules can give the call this decision, the narrowest such rules. */
export function offersFor(configuration: Configuration, call: ToolCall, behavior: Behavior): Offer[] {
  if (configuration.settings.values.allowManagedPermissionRulesOnly) return [];
  return destinations(configuration)
    .map((destination) => ({
      ...destination,
      rules: suggestRules(policyOf(configuration), call, behavior, destination),
    }))
    .filter(({ rules }) => rules.length > 0);
}

import { names } from '#schemas/catalog/names';
import { CMDLETS } from '#schemas/catalog/shell/powershell';
import { once } from '#schemas/facts';

const cmdletsByAlias = once(
  () => new Map([...CMDLETS].flatMap(([name, { aliases = '' }]) => names(aliases).map((alias) => [alias, name]))),
);

/** A PowerShell command, or the content of a rule for one, in lower case and with its cmdlet's full name. */
export const canonicalCommand = (text: string): string =>
  text.toLowerCase().replace(/^[^\s:]+/, (name) => cmdletsByAlias().get(name) ?? name);

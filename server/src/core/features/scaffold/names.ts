import type { Configuration } from '../../effective/configuration';
import { isLoaded, OWNERS, type Entry } from '../../effective/entry';
import type { Host } from '../../text/host';
import { basename, dirname } from '../../text/paths';
import { capitalized, code } from '../../text/wording';
import { shortPath } from '../phrases';

const MAX_LENGTH = 64;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** The nearest thing to the text that every file system, menu and tool name takes as it is. It may be empty. */
export const slugOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll(/[^a-z0-9]+/g, '-')
    .slice(0, MAX_LENGTH)
    .replaceAll(/^-|-$/g, '');

export function malformedName(name: string): string | undefined {
  if (name === '') return 'Type a name.';
  if (name.length > MAX_LENGTH) return `Use at most ${MAX_LENGTH} characters.`;
  if (WINDOWS_DEVICE.test(name)) return 'Windows cannot have a file of this name.';
  const slug = slugOf(name);
  if (slug === name) return undefined;
  return `Use lower-case letters and digits, with hyphens between words${slug && `: ${code(slug)}`}.`;
}

/** Case is ignored, as it is on a teammate's Mac. */
export const isOccupied = (host: Host, path: string): boolean =>
  host.list(dirname(path)).some(({ name }) => name.toLowerCase() === basename(path).toLowerCase());

export const occupiedPath = (configuration: Configuration, path: string): string | undefined =>
  isOccupied(configuration.workspace.host, path)
    ? `${code(shortPath(configuration, path))} already exists.`
    : undefined;

/** Of two things with one name, one would hide the other. */
export function takenName(configuration: Configuration, noun: string, namesakes: readonly Entry[]): string | undefined {
  const holder = namesakes.find(isLoaded);
  const path = holder && code(shortPath(configuration, holder.file));
  return holder && `${capitalized(OWNERS[holder.scope])} ${noun} in ${path} has this name.`;
}

import type { ConfigDocument } from '../../documents/document';
import { defined } from '../../effective/components/fields';
import { configurationFor, type Configuration } from '../../effective/configuration';
import { isLoaded, type Entry } from '../../effective/entry';
import { touches, type Location } from '../../text/span';
import { code } from '../../text/wording';
import { shortPath } from '../phrases';
import type { Point } from '../vocabulary/term';

/** Gives the address that opens a place in the editor. */
export type LinkTo = (location: Location) => string;

/** Says why what stands at the point is not in effect, with a link to what took its place. */
export function explainFate({ workspace, document, offset }: Point, linkTo: LinkTo): string | undefined {
  // A skill, an agent or a style stands or falls as a whole, which is said at its name.
  if (document.hasBody && !touches(defined(document).span, offset)) return undefined;
  const configuration = configurationFor(workspace, document);
  // What is invalid has a diagnostic that says so.
  const loser = entriesLike(configuration, document).find(
    (entry) =>
      entry.file === document.file && touches(entry.span, offset) && !isLoaded(entry) && entry.status !== 'invalid',
  );
  if (!loser?.reason) return undefined;
  const sentence = `**Not in effect:** ${loser.reason}.`;
  const { winner } = loser;
  if (!winner) return sentence;
  const line = workspace.lines(winner.file).positionAt(winner.span.start).line + 1;
  const path = shortPath(configuration, winner.file);
  return `${sentence} See [${code(`${path}:${line}`)}](${linkTo(winner)}).`;
}

/** The sections to which a file of this kind contributes. */
function entriesLike(configuration: Configuration, { place }: ConfigDocument): readonly Entry[] {
  switch (place.kind) {
    case 'settings': {
      const { permissions, sessionHooks, settings } = configuration;
      return [
        ...permissions.rules,
        ...permissions.modes,
        ...permissions.directories,
        ...sessionHooks,
        ...settings.entries,
      ];
    }
    case 'skill':
    case 'command':
      return configuration.skills;
    case 'agent':
      return configuration.agents;
    case 'output-style':
      return configuration.outputStyles;
    case 'mcp':
    case 'plugin-mcp':
    case 'state':
      return configuration.mcpServers;
    default:
      return [];
  }
}

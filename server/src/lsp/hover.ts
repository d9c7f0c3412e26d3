import { MarkupKind } from './library';
import { hover as hoverAt } from '#core/index';
import type { Location } from '#core/text/span';
import type { Feature } from './session';

export const hover: Feature = (session) => {
  function linkTo(location: Location): string {
    const { uri, range } = session.locationOf(location);
    // A parenthesis would end the Markdown link.
    return `${uri.replaceAll('(', '%28').replaceAll(')', '%29')}#L${range.start.line + 1},${range.start.character + 1}`;
  }

  session.connection.onHover((params) => {
    const cursor = session.cursor(params);
    const found = cursor && hoverAt(session.workspace, cursor.file, cursor.offset, linkTo);
    if (!found) return null;
    const contents = { kind: MarkupKind.Markdown, value: found.markdown };
    return { contents, range: session.rangeOf(cursor.file, found.span) };
  });
  return { hoverProvider: true };
};

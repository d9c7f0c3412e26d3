import { expect } from 'vitest';
import { complete } from '#core/index';
import { applyEdits } from '#core/text/span';
import { withCursor } from './fixture';

export function suggestions(files, scenario) {
  const { workspace, file, offset } = withCursor(files, scenario);
  return complete(workspace, file, offset);
}

export const labels = (files, scenario) => suggestions(files, scenario).map(({ label }) => label);

/** Editors show a suggestion only if what is typed of its span occurs, in order, in its filter text. */
function survivesFilter({ span, filterText }, text, offset) {
  let from = 0;
  return [...text.slice(span.start, offset).toLowerCase()].every(
    (character) => (from = filterText.toLowerCase().indexOf(character, from) + 1) > 0,
  );
}

/** The file once the suggestion is accepted, with `‸` for each stop of a snippet and `‹›` around what one selects. */
export function accept(label, files, scenario) {
  const { workspace, file, text, offset } = withCursor(files, scenario);
  const offered = complete(workspace, file, offset);
  expect(offered.map((each) => each.label)).toContain(label);
  const chosen = offered.find((each) => each.label === label);
  expect(survivesFilter(chosen, text, offset), `the filter text ${chosen.filterText}`).toBe(true);
  const inserted = chosen.snippet?.replaceAll(
    /\\(.)|\$\{\d+(?::(.*?))?\}/g,
    (_, escaped, selected) => escaped ?? (selected ? `‹${selected}›` : '‸'),
  );
  return applyEdits(text, [...chosen.otherEdits, { span: chosen.span, text: inserted ?? chosen.text }]);
}

/** A value that a suggestion writes, in no format yet. The cursor stops in each blank, in order. */
export type Draft = Scalar | Blank | List | Mapping;

interface Scalar {
  readonly kind: 'scalar';
  readonly value: string | number | boolean;
}

interface Blank {
  readonly kind: 'blank';
  /** What stands there, selected, until the user types. Undefined is text that YAML may leave without quotes. */
  readonly value?: '' | number | boolean;
  readonly hasSuggestions: boolean;
}

interface List {
  readonly kind: 'list';
  readonly item: Draft;
}

interface Mapping {
  readonly kind: 'mapping';
  /** With none, the cursor stops inside. */
  readonly entries: readonly DraftEntry[];
  readonly hasSuggestions?: boolean;
}

export type DraftEntry = readonly [key: string, value: Draft];

/** Whether there is something to suggest where the cursor stops first; undefined when it stops nowhere. */
export function startsWithSuggestions(draft: Draft): boolean | undefined {
  if (draft.kind === 'scalar') return undefined;
  if (draft.kind === 'list') return startsWithSuggestions(draft.item);
  if (draft.kind === 'blank' || draft.entries.length === 0) return draft.hasSuggestions ?? false;
  return draft.entries.map(([, value]) => startsWithSuggestions(value)).find((answer) => answer !== undefined);
}

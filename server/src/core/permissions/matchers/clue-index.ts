import { addTo, joined } from '../../text/groups';

const LONGEST_CLUE = 4;

/**
 * Narrows many patterns down to the few that might match a text. Each is filed under one short run of characters
 * that every match must contain, the rarest so far, so a look-up costs the length of the text.
 */
export class ClueIndex<Item> {
  readonly #items: Item[] = [];
  readonly #positionsByClue = new Map<string, number[]>();
  readonly #clueLengths = new Set<number>();

  /** `literals` are pieces of text that each match of the item contains. */
  add(item: Item, literals: readonly string[]): void {
    const clue = this.#rarestClue(literals);
    this.#clueLengths.add(clue.length);
    addTo(this.#positionsByClue, clue, this.#items.push(item) - 1);
  }

  /** In the order in which they were added. */
  candidates(text: string): readonly Item[] {
    // Looking up every run of the text costs more than trying a handful of patterns.
    if (this.#items.length <= text.length) return this.#items;
    const lists = new Set<number[]>();
    for (const length of this.#clueLengths) {
      for (let end = length; end <= text.length; end++) {
        const list = this.#positionsByClue.get(text.slice(end - length, end));
        if (list) lists.add(list);
      }
    }
    return joined([...lists])
      .toSorted((a, b) => a - b)
      .map((position) => this.#items[position])
      .filter((item) => item !== undefined);
  }

  /** From the end, where rules that start alike differ. A pattern without literals has the empty clue. */
  #rarestClue(literals: readonly string[]): string {
    const length = Math.min(
      LONGEST_CLUE,
      literals.reduce((most, each) => Math.max(most, each.length), 0),
    );
    let rarest = '';
    let fewest = Infinity;
    for (const literal of literals) {
      for (let end = literal.length; end >= length && fewest > 0; end--) {
        const clue = literal.slice(end - length, end);
        const count = this.#positionsByClue.get(clue)?.length ?? 0;
        if (count < fewest) [rarest, fewest] = [clue, count];
      }
    }
    return rarest;
  }
}

import { addTo, joined } from '../../text/groups';

const CLUE_LENGTH = 4;
/** For a pattern whose literals are all too short. */
const NO_CLUE = '';

/**
 * Narrows many patterns down to the few that might match a text. Each is filed under one short run of characters
 * that every match must contain, the rarest so far, so a look-up costs the length of the text.
 */
export class ClueIndex<Item> {
  readonly #items: Item[] = [];
  readonly #positionsByClue = new Map<string, number[]>();

  /** `literals` are pieces of text that each match of the item contains. */
  add(item: Item, literals: readonly string[]): void {
    addTo(this.#positionsByClue, this.#rarestClue(literals), this.#items.push(item) - 1);
  }

  /** In the order in which they were added. */
  candidates(text: string): readonly Item[] {
    // Looking up every run of the text costs more than trying a handful of patterns.
    if (this.#items.length <= text.length) return this.#items;
    const lists = new Set([this.#positionsByClue.get(NO_CLUE)]);
    for (let end = CLUE_LENGTH; end <= text.length; end++) lists.add(this.#positionsByClue.get(runBefore(text, end)));
    return joined([...lists].filter((list) => list !== undefined))
      .toSorted((a, b) => a - b)
      .map((position) => this.#items[position])
      .filter((item) => item !== undefined);
  }

  /** From the end, where rules that start alike differ. */
  #rarestClue(literals: readonly string[]): string {
    let rarest = NO_CLUE;
    let fewest = Infinity;
    for (const literal of literals) {
      for (let end = literal.length; end >= CLUE_LENGTH && fewest > 0; end--) {
        const count = this.#positionsByClue.get(runBefore(literal, end))?.length ?? 0;
        if (count < fewest) [rarest, fewest] = [runBefore(literal, end), count];
      }
    }
    return rarest;
  }
}

const runBefore = (text: string, end: number) => text.slice(end - CLUE_LENGTH, end);

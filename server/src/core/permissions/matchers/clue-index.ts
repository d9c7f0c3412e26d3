const CLUE_LENGTH = 4;

/**
 * Narrows many patterns down to the few that might match a text. Each is filed under one short run of characters
 * that every match must contain, the rarest so far, so a look-up costs the length of the text.
 */
export class ClueIndex<Item> {
  private readonly items: Item[] = [];
  private readonly positionsByClue = new Map<string, number[]>();

  /** `literals` are pieces of text that each match of the item contains. */
  add(item: Item, literals: readonly string[]): void {
    const clue = this.rarestClue(literals);
    const positions = this.positionsByClue.get(clue) ?? [];
    positions.push(this.items.push(item) - 1);
    this.positionsByClue.set(clue, positions);
  }

  /** In the order in which they were added. */
  candidates(text: string): readonly Item[] {
    // Looking up every run of the text costs more than trying a handful of patterns.
    if (this.items.length <= text.length) return this.items;
    const clues = new Set(['', ...runsOf(text)]);
    const positions = [...clues].flatMap((clue) => this.positionsByClue.get(clue) ?? []);
    return positions.toSorted((a, b) => a - b).flatMap((position) => this.items[position] ?? []);
  }

  private rarestClue(literals: readonly string[]): string {
    let [rarest, fewest] = ['', Infinity];
    for (const clue of literals.flatMap(runsOf)) {
      const count = this.positionsByClue.get(clue)?.length ?? 0;
      if (count < fewest) [rarest, fewest] = [clue, count];
    }
    return rarest;
  }
}

function runsOf(text: string): string[] {
  const runs: string[] = [];
  for (let end = CLUE_LENGTH; end <= text.length; end++) runs.push(text.slice(end - CLUE_LENGTH, end));
  return runs;
}

export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))] ?? Number.NaN;

/** The median of each contender. They take turns, so that a busy moment costs them alike; the first round is not counted. */
export async function medians(rounds: number, ...contenders: (() => Promise<number>)[]): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, contender] of contenders.entries()) times[index]?.push(await contender());
  }
  return times.map((each) => percentile(each.slice(1), 0.5));
}

export const ms = (value = Number.NaN): string => `${value.toFixed(value < 20 ? 1 : 0)} ms`;

export function printRow(work: string, ...cells: string[]): void {
  console.log(work.padEnd(62) + cells.map((cell) => cell.padStart(11)).join(''));
}

export function printDuel(work: string, [ours = Number.NaN, peer = Number.NaN]: readonly number[]): void {
  printRow(work, ms(ours), ms(peer), `${(peer / ours).toFixed(2)}×`);
}

/** How many letters must be added, dropped, changed or swapped with a neighbour. */
export function editDistance(from: string, to: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let row = 0; row < from.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const change = (above[column] ?? 0) + (from[row] === to[column] ? 0 : 1);
      const isSwap = from[row] === to[column - 1] && from[row - 1] === to[column];
      const swap = isSwap ? (twoAbove[column - 1] ?? 0) + 1 : change;
      costs.push(Math.min(change, swap, (above[column + 1] ?? 0) + 1, (costs[column] ?? 0) + 1));
    }
    twoAbove = above;
    above = costs;
  }
  return above[to.length] ?? 0;
}

/** The name that `word` is most likely a misspelling of, whatever its capitals, if any is close. */
export function closest(word: string, names: readonly string[]): string | undefined {
  const typed = word.slice(0, 40).trim().toLowerCase();
  const isClose = (name: string): boolean =>
    editDistance(typed, name) <= Math.min(2, name.length / 2) || (typed.length > 2 && name.startsWith(typed));
  return (
    names.find((name) => name.toLowerCase() === typed) ?? names.find((name) => isClose(name.toLowerCase()))
  );
}

/** A sentence with a leading space, or nothing. */
export function didYouMean(word: string, names: readonly string[]): string {
  const name = closest(word, names);
  return name ? ` Did you mean "${name}"?` : '';
}

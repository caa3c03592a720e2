/** The share of a file's positions that is kept out of the counts, to measure on. */
const HELD_BACK = 0.2;

export function partOfSample(text: string): { counted: string[]; heldBack: string[] } {
  const fens = text.trim().split(/\r?\n/);
  const end = Math.round(fens.length * (1 - HELD_BACK));
  return { counted: fens.slice(0, end), heldBack: fens.slice(end) };
}

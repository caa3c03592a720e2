/** The last index below `length` whose key is at most `limit`, or -1. The keys must be in ascending order. */
export function lastIndexUpTo(length: number, keyAt: (index: number) => number, limit: number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The largest count from `least` to `most` that passes, or `least` when none does. No count passes above one that fails. */
export function largest(least: number, most: number, passes: (count: number) => boolean): number {
  let [low, high] = [least, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

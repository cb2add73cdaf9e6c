/** Splits items, in order, into batches that weigh `most` at most. An item that is heavier makes a batch by itself. */
export function inWeighedBatches<Item>(items: readonly Item[], weightOf: (item: Item) => number, most: number) {
  const batches: Item[][] = [];
  let weight = Infinity;
  for (const item of items) {
    weight += weightOf(item);
    if (weight <= most) batches.at(-1)?.push(item);
    else {
      batches.push([item]);
      weight = weightOf(item);
    }
  }
  return batches;
}

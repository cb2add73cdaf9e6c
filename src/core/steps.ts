/**
 * Long work that pauses at each `yield`, so that its caller can do something else in between. The work between two
 * pauses should take a few milliseconds at most. The server drives it with `runSteps`.
 */
export type Steps<Result> = Generator<void, Result, void>;

/** Does all the work at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Like `items.map(step)`, with a pause after each item. */
export function* mapInSteps<Item, Result>(items: Iterable<Item>, step: (item: Item) => Result): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(step(item));
    yield;
  }
  return results;
}

/** Varies a delay by up to 20% either way, so that jobs which started together drift apart. */
export function jittered(delay: number): number {
  return Math.round(delay * (0.8 + 0.4 * Math.random()));
}

/** The delay before a retry. It doubles with each failure in a row, up to `longest`. */
export function backOff(failures: number, { first, longest }: { first: number; longest: number }): number {
  return jittered(Math.min(first * 2 ** (failures - 1), longest));
}

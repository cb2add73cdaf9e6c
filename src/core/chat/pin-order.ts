interface Pin {
  seq: number;
  pinnedAt?: string;
}

/** The times are parsed, because one on a whole second has no fraction, and would sort wrongly as text. */
export const latestPinnedFirst = (a: Pin, b: Pin) =>
  Date.parse(b.pinnedAt ?? '') - Date.parse(a.pinnedAt ?? '') || b.seq - a.seq;

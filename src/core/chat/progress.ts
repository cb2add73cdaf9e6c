export type Progress = 'sending' | 'sent' | 'delivered' | 'read';

interface Reader {
  joinedAfter: number;
  deliveredSeq: number;
  readSeq: number;
}

/** Those who joined later will never see it, and don't count. */
const readersOf = (seq: number, others: readonly Reader[]) => others.filter(({ joinedAfter }) => joinedAfter < seq);

export function countReaders(seq: number, others: readonly Reader[]) {
  const readers = readersOf(seq, others);
  return { read: readers.filter(({ readSeq }) => readSeq >= seq).length, total: readers.length };
}

/** As far as the slowest of the others has got. */
export function progressOf(seq: number, others: readonly Reader[]): Progress {
  const readers = readersOf(seq, others);
  if (readers.length === 0) return 'sent';
  if (readers.every(({ readSeq }) => readSeq >= seq)) return 'read';
  return readers.every(({ deliveredSeq, readSeq }) => Math.max(deliveredSeq, readSeq) >= seq) ? 'delivered' : 'sent';
}

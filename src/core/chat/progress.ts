export type Progress = 'sending' | 'sent' | 'delivered' | 'read';

interface Reader {
  joinedAfter: number;
  deliveredSeq: number;
  readSeq: number;
}

/** Members who joined after a message was sent will never see it, so they don't count as its readers. */
const readersOf = (seq: number, others: readonly Reader[]) => others.filter(({ joinedAfter }) => joinedAfter < seq);

export function countReaders(seq: number, others: readonly Reader[]) {
  const readers = readersOf(seq, others);
  return { read: readers.filter(({ readSeq }) => readSeq >= seq).length, total: readers.length };
}

/** A message counts as delivered, or as read, only once that is true for all of its readers. */
export function progressOf(seq: number, others: readonly Reader[]): Progress {
  const readers = readersOf(seq, others);
  if (readers.length === 0) return 'sent';
  if (readers.every(({ readSeq }) => readSeq >= seq)) return 'read';
  return readers.every(({ deliveredSeq, readSeq }) => Math.max(deliveredSeq, readSeq) >= seq) ? 'delivered' : 'sent';
}

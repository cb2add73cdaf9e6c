import { MAX_RECEIPTS_AT_ONCE } from '#contract/limits.ts';
import { send } from '#web/lib/api/client.ts';

const GATHERING_TIME = 200;

type Kind = 'delivered' | 'read' | 'mentionSeen';

const waiting = new Map<string, Partial<Record<Kind, number>>>();
let isScheduled = false;

async function flush(): Promise<void> {
  const batch = [...waiting].slice(0, MAX_RECEIPTS_AT_ONCE);
  const receipts = batch.map(([conversationId, seqs]) => ({ conversationId, ...seqs }));
  const wasSent = await send('POST /api/receipts', { body: { receipts } }).then(
    () => true,
    () => false,
  );
  isScheduled = false;
  if (!wasSent) return;
  for (const [id, seqs] of batch) if (waiting.get(id) === seqs) waiting.delete(id);
  sendReceipts();
}

/** Sends the receipts that are waiting, including those that failed earlier. */
export function sendReceipts(): void {
  if (isScheduled || waiting.size === 0) return;
  isScheduled = true;
  setTimeout(flush, GATHERING_TIME);
}

export function acknowledge(conversationId: string, kind: Kind, seq: number): void {
  const seqs = waiting.get(conversationId);
  if (seq > (seqs?.[kind] ?? -1)) waiting.set(conversationId, { ...seqs, [kind]: seq });
  sendReceipts();
}

export const forgetReceipts = () => waiting.clear();

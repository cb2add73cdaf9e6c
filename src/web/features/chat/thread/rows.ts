import type { Message } from '#contract/chat/messages.ts';
import type { Outgoing } from '../outbox/outbox.ts';

export type Row = Message | Outgoing;

export const isStored = (row: Row): row is Message => 'seq' in row;

export const authorOf = (row: Row, myId: string) => (isStored(row) ? row.sender?.id : myId);

/** My message has the same key before and after the server stores it, so that its row keeps its measured height. */
export const keyOf = (row: Row, myId: string) =>
  authorOf(row, myId) === myId || !isStored(row) ? row.clientId : row.id;

/** Adds the unsent messages, except any whose frame has already come, ahead of the reply that takes it out of the outbox. */
export function withWaiting(messages: Message[], waiting: Outgoing[], myId: string): Row[] {
  const isShown = ({ clientId }: Outgoing) =>
    messages.findLast((message) => message.clientId === clientId && message.sender?.id === myId);
  return [...messages, ...waiting.filter((outgoing) => !isShown(outgoing))];
}

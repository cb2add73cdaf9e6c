import type { Message } from '#contract/chat/messages.ts';
import type { Outgoing } from '../outbox/outgoing.ts';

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

/** The list loads more when its first row is near the oldest message, so one row must not stand for too many. */
const MOST_FOLDED = 20;

/** Makes one line of people who came by the link one after another. It has the key of the first and the `seq` of the last. */
export function foldJoins(messages: Message[]): Message[] {
  const rows: Message[] = [];
  let runStart = 0;
  for (const message of messages) {
    const previous = rows.at(-1);
    const isInRun = previous?.news === 'joined' && message.news === 'joined';
    if (isInRun && message.seq - runStart < MOST_FOLDED) {
      const named = [previous, message].flatMap(({ notice }) => notice?.people ?? []);
      const people = [...new Map(named.map((person) => [person.id, person])).values()];
      rows[rows.length - 1] = { ...previous, seq: message.seq, notice: { type: 'added', people } };
    } else {
      rows.push(message);
      runStart = message.seq;
    }
  }
  return rows;
}

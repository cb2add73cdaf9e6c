import { randomUUID } from 'node:crypto';
import { topicsOfFrame } from '#contract/frame-topics.ts';
import type { Topic } from '#contract/topics.ts';
import { MINUTE } from '#core/time/instant.ts';
import type { Context } from '../context.ts';
import { perApp } from '../per-app.ts';

// A page reads its snapshot a moment before its socket opens. What is published in between is held under a ticket.
// Forgetting a ticket is always safe, because a page whose ticket is unknown reads everything again.

const LONGEST_HELD = MINUTE;
const MOST_TICKETS_PER_ACCOUNT = 5;
const MOST_TOPICS = 100;

interface Held {
  topics: Topic[];
  forget(): void;
}

/** For each person, their tickets, oldest first. */
const ticketsOf = perApp((ctx) => {
  const byUser = new Map<string, Map<string, Held>>();
  ctx.bus.onGap(() => {
    for (const tickets of byUser.values()) for (const held of tickets.values()) held.forget();
  });
  return byUser;
});

/** Starts holding a person's news, and gives the ticket. It covers every read that begins after this has resolved. */
export async function holdNews(ctx: Context, userId: string): Promise<string> {
  const byUser = ticketsOf(ctx);
  const tickets = byUser.get(userId) ?? new Map<string, Held>();
  const ticket = randomUUID();
  const topics: Topic[] = [];
  const unsubscribe = ctx.bus.subscribe(userId, (parcel) => {
    if ('frame' in parcel) topics.push(...topicsOfFrame(JSON.parse(parcel.frame)));
    if (topics.length > MOST_TOPICS) forget();
  });
  const timer = setTimeout(forget, LONGEST_HELD).unref();
  function forget() {
    clearTimeout(timer);
    unsubscribe();
    tickets.delete(ticket);
    if (tickets.size === 0) byUser.delete(userId);
  }
  byUser.set(userId, tickets.set(ticket, { topics, forget }));
  if (tickets.size > MOST_TICKETS_PER_ACCOUNT) tickets.values().next().value?.forget();
  await ctx.bus.settle();
  return ticket;
}

/** Gives what was held, or `undefined` if this node does not know the ticket. Call it once the socket is subscribed. */
export function takeNews(ctx: Context, userId: string, ticket: string): Topic[] | undefined {
  const held = ticketsOf(ctx).get(userId)?.get(ticket);
  held?.forget();
  return held?.topics;
}

/** Each ticket listens to the bus as a socket does, and must not count as one. */
export const countTickets = (ctx: Context, userId: string) => ticketsOf(ctx).get(userId)?.size ?? 0;

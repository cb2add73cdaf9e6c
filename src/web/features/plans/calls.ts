import { type ContextType, createContext, use } from 'react';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Vote } from '#core/questions/question.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { type Body, read, send, sendOnLeaving } from '#web/lib/api/client.ts';
import { isGone } from '#web/lib/api/error.ts';
import { type Action, useAction } from '#web/lib/api/use-action.ts';
import { writesTo } from '#web/lib/api/writes.ts';
import { LIGHT, type PlanView, planQuery } from './queries.ts';

/** A status for a plan with a date, votes for a poll, or changes to a grid. A guest also gives their name. */
export type Response = Partial<Body<'PUT /api/guest/:token/answer'>>;

/** Whose answers to a grid are counted, and the cell for which they are named. */
export type BestTimesView = { among?: string; at?: string; names?: 'all' };

const lightOn = (date?: string) => ({ ...LIGHT, date });
export type ReplyQuery = ReturnType<typeof lightOn>;

/** What members and guests can both do. They differ only in the addresses that they call. */
function memberCalls(id: string, date?: string) {
  const call = { params: { id }, query: lightOn(date) };
  return {
    isGuest: false,
    read: (view?: PlanView) => planQuery(id, { date, ...view }),
    bestTimes: (query: BestTimesView) => read('/api/events/:id/best-times', { params: { id }, query }),
    respond({ status, votes = [], changes, ...rest }: Response) {
      if (changes) return send('PUT /api/events/:id/grid', { ...call, body: { changes } });
      return status
        ? send('PUT /api/events/:id/rsvp', { ...call, body: { ...rest, status } })
        : send('PUT /api/events/:id/votes', { ...call, body: { votes } });
    },
    paintOnLeaving: ({ changes }: Response) =>
      sendOnLeaving('PUT /api/events/:id/grid', { ...call, body: { changes } }),
    addOption: (body: Body<'POST /api/events/:id/options'>) => send('POST /api/events/:id/options', { ...call, body }),
    votePlace: (body: Vote) => send('PUT /api/events/:id/place-poll/vote', { ...call, body }),
    claim: (itemId: string, isClaimed: boolean) =>
      send('PUT /api/events/:id/items/:itemId', { ...call, params: { id, itemId }, body: { isClaimed } }),
  };
}

type GuestCalls = ReturnType<typeof memberCalls> & {
  withdraw(): Promise<Plan>;
  openLink(body: Body<'POST /api/guest/:token/personal-link'>): Promise<Plan>;
  resetLink(): Promise<Plan>;
};

export function guestCalls(token: string, date?: string): GuestCalls {
  const call = { params: { token }, query: lightOn(date) };
  // A guest has no socket. So the page reads again when they come back to it, and after each write, even a refused one.
  const catchingUp = { staleTime: 0, refetchOnWindowFocus: true };
  const write = (reply: Promise<Plan>) => reply.finally(() => scheduler.hear([{ kind: 'plan' }]));
  return {
    isGuest: true,
    read: (view) => ({ ...read('/api/guest/:token', { ...call, query: { ...call.query, ...view } }), ...catchingUp }),
    bestTimes: (query) => ({ ...read('/api/guest/:token/best-times', { params: { token }, query }), ...catchingUp }),
    paintOnLeaving: ({ changes, name = '' }) =>
      sendOnLeaving('PUT /api/guest/:token/answer', { ...call, body: { changes, name } }),
    respond: ({ name = '', ...rest }) =>
      write(send('PUT /api/guest/:token/answer', { ...call, body: { ...rest, name } })),
    addOption: (body) => write(send('POST /api/guest/:token/options', { ...call, body })),
    votePlace: (body) => write(send('PUT /api/guest/:token/place-poll/vote', { ...call, body })),
    claim: (itemId, isClaimed) =>
      write(send('PUT /api/guest/:token/items/:itemId', { ...call, params: { token, itemId }, body: { isClaimed } })),
    withdraw: () => write(send('DELETE /api/guest/:token/answer', call)),
    openLink: (body) => write(send('POST /api/guest/:token/personal-link', { ...call, body })),
    resetLink: () => write(send('DELETE /api/guest/:token/personal-link', call)),
  };
}

/** An idea can be deleted or hidden while the form that it opened is being filled in. The plan is then made without it. */
export function createEvenWithoutIdea<Wanted extends { ideaId?: string }>(
  body: Wanted,
  create: (body: Wanted) => Promise<Plan>,
) {
  return create(body).catch((error: unknown) => {
    if (!body.ideaId || !isGone(error)) throw error;
    return create({ ...body, ideaId: undefined });
  });
}

/** A plan's page provides the date of a series that it shows. The guest page also provides the token of its link. */
export const PlanOnScreen = createContext<{ token?: string; date?: string }>({});

const callsFor = (id: string, { token, date }: ContextType<typeof PlanOnScreen>) =>
  token === undefined ? memberCalls(id, date) : guestCalls(token, date);

export const usePlanCalls = ({ id }: Plan) => callsFor(id, use(PlanOnScreen));

/**
 * For a write that replies with the plan as it now is. Send it with `query`, which asks for the plan as the page shows it.
 * The reply is shown at once, so it survives a read that is lost. A plan that is yet to be created has no `planId`.
 */
export function usePlanAction<Input = void>(
  planId: string | undefined,
  write: (input: Input, query: ReplyQuery) => Promise<Plan>,
  action: Omit<Action<Input, Plan>, 'run' | 'subject'> = {},
) {
  const page = use(PlanOnScreen);
  return useAction({
    ...action,
    subject: planId ? ['plan', planId] : undefined,
    async run(input) {
      const plan = await write(input, lightOn(page.date));
      // If another action is waiting, this reply would wipe its preview.
      if (writesTo(['plan', plan.id]).length <= 1) cache.setQueryData(callsFor(plan.id, page).read().queryKey, plan);
      return plan;
    },
  });
}

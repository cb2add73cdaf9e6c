import { createContext, use } from 'react';
import type { Plan } from '#contract/plans/shapes.ts';
import { cache, scheduler } from '#web/lib/api/cache.ts';
import { type Body, read, send } from '#web/lib/api/client.ts';
import { type Action, useAction } from '#web/lib/api/use-action.ts';
import { LIGHT, type PlanView, planQuery } from './queries.ts';

/** A status for a plan with a date, or votes for a poll. A guest also gives their name. */
export type Response = Partial<Body<'PUT /api/guest/:token/answer'>>;

/** What members and guests can both do. They differ only in the addresses that they call. */
function memberCalls(id: string) {
  const call = { params: { id }, query: LIGHT };
  return {
    isGuest: false,
    read: (view?: PlanView) => planQuery(id, view),
    respond: ({ status, votes = [], ...rest }: Response) =>
      status
        ? send('PUT /api/events/:id/rsvp', { ...call, body: { ...rest, status } })
        : send('PUT /api/events/:id/votes', { ...call, body: { votes } }),
    addOption: (body: Body<'POST /api/events/:id/options'>) => send('POST /api/events/:id/options', { ...call, body }),
    claim: (itemId: string, isClaimed: boolean) =>
      send('PUT /api/events/:id/items/:itemId', { ...call, params: { id, itemId }, body: { isClaimed } }),
  };
}

export function guestCalls(token: string): ReturnType<typeof memberCalls> & { withdraw(): Promise<Plan> } {
  const call = { params: { token }, query: LIGHT };
  // A guest has no socket. So the page reads again when they come back to it, and after each write, even a refused one.
  const catchingUp = { staleTime: 0, refetchOnWindowFocus: true };
  const write = (reply: Promise<Plan>) => reply.finally(() => scheduler.hear([{ kind: 'plan' }]));
  return {
    isGuest: true,
    read: (view) => ({ ...read('/api/guest/:token', { ...call, query: { ...LIGHT, ...view } }), ...catchingUp }),
    respond: ({ name = '', ...rest }) =>
      write(send('PUT /api/guest/:token/answer', { ...call, body: { ...rest, name } })),
    addOption: (body) => write(send('POST /api/guest/:token/options', { ...call, body })),
    claim: (itemId, isClaimed) =>
      write(send('PUT /api/guest/:token/items/:itemId', { ...call, params: { token, itemId }, body: { isClaimed } })),
    withdraw: () => write(send('DELETE /api/guest/:token/answer', call)),
  };
}

/** The guest page provides the token of its link. */
export const GuestToken = createContext<string | undefined>(undefined);

const callsFor = (id: string, token?: string) => (token === undefined ? memberCalls(id) : guestCalls(token));

export const usePlanCalls = ({ id }: Plan) => callsFor(id, use(GuestToken));

type PlanAction<Input> = Omit<Action<Input, Plan>, 'run'> & {
  /** The date of a series that the reply describes, if the write names one. */
  dateOf?: (input: Input) => string | undefined;
};

/** For a write that replies with the plan as it now is. The reply is shown at once, so it survives a read that is lost. */
export function usePlanAction<Input = void>(run: (input: Input) => Promise<Plan>, action: PlanAction<Input> = {}) {
  const token = use(GuestToken);
  return useAction({
    ...action,
    run,
    onSuccess(plan, input) {
      const { queryKey } = callsFor(plan.id, token).read({ date: action.dateOf?.(input) });
      // If another action is waiting, this reply would wipe its preview.
      if (cache.isMutating() <= 1) cache.setQueryData(queryKey, plan);
      action.onSuccess?.(plan, input);
    },
  });
}

import { read } from '#web/lib/api/client.ts';

/** Every call about one plan asks for counts and the first faces. A whole list is read only when it is opened. */
export const LIGHT = { people: 'first' } as const;

export type PlanView = { date?: string; people?: 'first' | 'all'; voters?: string; grid?: 'all' };

export const plansQuery = read('/api/events', { query: {} });
export const plansBetween = (range: { from: string; to: string }) => read('/api/events', { query: range });
export const feedQuery = read('/api/plan-feed');

export const planQuery = (id: string, view?: PlanView) =>
  read('/api/events/:id', { params: { id }, query: { ...LIGHT, ...view } });

export const pathOfPlan = (id: string, date?: string) => `/events/${id}${date ? `?date=${date}` : ''}`;

export const missedPlansQuery = (id: string) => read('/api/groups/:id/missed-plans', { params: { id } });

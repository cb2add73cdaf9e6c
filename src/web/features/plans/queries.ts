import type { Plan } from '#contract/plans/shapes.ts';
import { cache } from '#web/lib/api/cache.ts';
import { read } from '#web/lib/api/client.ts';

export const plansQuery = read('/api/events', { query: {} });
export const plansBetween = (range: { from: string; to: string }) => read('/api/events', { query: range });
export const planQuery = (id: string, date?: string) => read('/api/events/:id', { params: { id }, query: { date } });
export const feedQuery = read('/api/plan-feed');

export const pathOfPlan = (id: string, date?: string) => `/events/${id}${date ? `?date=${date}` : ''}`;

/** Most writes reply with the plan, which can then be shown without waiting for the next read. */
export function showPlan(plan: Plan, date?: string): void {
  cache.setQueryData(planQuery(plan.id, date).queryKey, plan);
}

import { t } from 'i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { isRefusedAs } from '#web/lib/api/error.ts';
import { toast } from '#web/lib/toast.ts';
import { type ReplyQuery, usePlanAction } from '../calls.ts';

/** A time in a grid, or with an `id` one of a poll's options. */
type Picked = { id?: string; start: string; end: string };

/** Picking closes the poll. So if it is closed, an earlier try whose reply was lost may have picked this very time. */
async function pick(id: string, { id: optionId, start, end }: Picked, query: ReplyQuery): Promise<Plan> {
  try {
    const body = optionId ? { optionId } : { start, end };
    return await send('POST /api/events/:id/pick', { params: { id }, query, body });
  } catch (error) {
    if (!isRefusedAs(error, 'poll_closed')) throw error;
    const plan = await send('GET /api/events/:id', { params: { id }, query });
    const isPicked = plan.occurrences.some((one) => one.start === start && one.end === end);
    if (plan.state !== 'confirmed' || !isPicked) throw error;
    return plan;
  }
}

/** Ends a poll of either kind, and gives the plan its date. A `remark` goes with the toast that says so. */
export const usePick = ({ id }: Plan, remark?: string) =>
  usePlanAction(id, (picked: Picked, query) => pick(id, picked, query), {
    onSuccess() {
      // The date takes the poll's place at the top of the page, which may have been scrolled down.
      scrollTo(0, 0);
      toast({ title: t('polls.picked'), description: remark });
    },
  });

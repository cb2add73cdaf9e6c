import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { accessPlan } from './access.ts';
import { type Invitee, planLockOf, withoutPerson, withPerson } from './plan.ts';
import { listPlanIds } from './queries.ts';
import { erasePlan, storePlan } from './store.ts';

/** A plan that they host passes to whoever accepted first, or else to someone who may come. With nobody, it is deleted. */
export async function eraseFromPlans(ctx: Context, user: UserRow): Promise<void> {
  const ids = await listPlanIds(ctx.db, { userId: user.id });
  await inTransaction(ctx, ids.map(planLockOf), async (ctx) => {
    for (const id of ids) {
      const { plan, me } = await accessPlan(ctx, user, id);
      const left = withoutPerson(plan, me.id);
      const keenness = ({ status }: Invitee) => ['invited', 'maybe', 'accepted'].indexOf(status);
      const [heir] = left.people
        .filter(({ userId, status }) => userId && status !== 'declined')
        .sort((a, b) => keenness(b) - keenness(a) || a.turn - b.turn);
      if (!heir?.userId) await erasePlan(ctx, plan);
      else if (plan.hostId !== user.id) await storePlan(ctx, plan, left, user.id);
      else {
        const answeredAt = heir.status === 'accepted' ? heir.answeredAt : ctx.clock.now();
        const passedOn = withPerson(left, { ...heir, status: 'accepted', turn: 0, answeredAt });
        await storePlan(ctx, plan, { ...passedOn, hostId: heir.userId }, user.id);
      }
    }
  });
}

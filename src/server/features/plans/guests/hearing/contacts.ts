import { GUEST_ADDRESS_KEPT } from '#contract/plans/hearing-limits.ts';
import type { PlanState } from '#core/plans/plan.ts';
import type { PushTarget } from '#server/features/notifications/rows.ts';
import type { Context } from '#server/platform/context.ts';
import { MAIL_PATIENCE } from '#server/platform/mail.ts';
import { listContacts } from './queries.ts';
import type { ContactRow } from './rows.ts';

const purposeOf = (id: string) => `guest contact ${id}`;

export const addressKeyOf = ({ vault }: Context, address: string) => vault.digest(`guest address ${address}`);

export function sealAddress(ctx: Context, id: string, address: string | PushTarget) {
  const addressKey = addressKeyOf(ctx, typeof address === 'string' ? address : address.endpoint);
  return { addressKey, sealed: ctx.vault.seal(purposeOf(id), address) };
}

/** Both give undefined if the server's secret key has changed since. */
export const emailOf = ({ vault }: Context, { id, sealed }: ContactRow) => vault.open<string>(purposeOf(id), sealed);
export const pushTargetOf = ({ vault }: Context, { id, sealed }: ContactRow) =>
  vault.open<PushTarget>(purposeOf(id), sealed);

/** A plan that is off has only that left to say, so its addresses stay no longer than a mail waits for its server. */
export function keptUntilOf({ clock }: Context, { state, span }: PlanState) {
  return state === 'cancelled' ? clock.now() + MAIL_PATIENCE : Math.max(span.end, clock.now()) + GUEST_ADDRESS_KEPT;
}

/** The contacts to which news of this plan can be sent now. While guest links are off, there are none. */
export async function listReachable(ctx: Context, plan: PlanState): Promise<ContactRow[]> {
  if (!ctx.config.hasGuestLinks || !plan.participants.some(({ guest }) => guest)) return [];
  const contacts = await listContacts(ctx.db, { planId: plan.id }, ctx.clock.now());
  return contacts.filter(({ isConfirmed, way }) => isConfirmed && (way === 'push' || ctx.config.mail));
}

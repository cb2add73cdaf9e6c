import { randomUUID } from 'node:crypto';
import type { Language } from '#contract/language.ts';
import type { hearing } from '#contract/plans/hearing.ts';
import { MAX_GUEST_BROWSERS, UNCONFIRMED_ADDRESS_KEPT } from '#contract/plans/hearing-limits.ts';
import type { Body } from '#contract/route.ts';
import { refuseIfCancelled, refuseIfOver } from '#core/plans/answers.ts';
import type { Participant } from '#core/plans/plan.ts';
import { MINUTE } from '#core/time/instant.ts';
import type { PushTarget } from '#server/features/notifications/rows.ts';
import { pushTargetFrom } from '#server/features/notifications/subscription-actions.ts';
import type { GuestVisit } from '#server/features/plans/access.ts';
import { findCaller } from '#server/features/plans/answers/actions.ts';
import { withPlanLock } from '#server/features/plans/lock.ts';
import { showHosts } from '#server/features/plans/news/hosts.ts';
import { catchUp } from '#server/features/plans/news/telling/catch-up.ts';
import { findPlan } from '#server/features/plans/queries.ts';
import type { Context } from '#server/platform/context.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import { ApiError, orNotFound } from '#server/platform/http/api-error.ts';
import { createToken } from '#server/platform/tokens.ts';
import { accessToConfirm, type Place } from './access.ts';
import { addressKeyOf, keptUntilOf, sealAddress } from './contacts.ts';
import { closeFeeds } from './lifetime.ts';
import { queueNotices } from './notices.ts';
import {
  deleteContacts,
  findContactToStop,
  insertFeed,
  listContacts,
  listContactsAt,
  listFeedsOf,
  saveContacts,
  updateContact,
} from './queries.ts';
import type { ContactRow, FeedRow } from './rows.ts';

/** Runs `work` under the plan's lock, for a guest who has answered and is still in the plan. */
function asGuest<T>(ctx: Context, visit: GuestVisit, work: (ctx: Context, place: Place) => Promise<T>): Promise<T> {
  return withPlanLock(ctx, visit.plan.id, async (ctx) => {
    const plan = orNotFound(await findPlan(ctx.db, { id: visit.plan.id }));
    const me = findCaller(plan, visit);
    if (!me) throw new ApiError('answer_first');
    return work(ctx, { plan, me });
  });
}

const listMine = async (ctx: Context, { id }: Participant, way: string) =>
  (await listContacts(ctx.db, { participantId: id }, ctx.clock.now())).filter((contact) => contact.way === way);

const erase = (ctx: Context, contacts: ContactRow[]) => deleteContacts(ctx.db, { id: contacts.map(({ id }) => id) });

type Wish = { language: Language } & Pick<Body<typeof hearing.byMail>, 'timeZone' | 'clock'>;

/** An address that the guest has given before keeps its row, with its tokens and whatever waits to be sent to it. */
function contactFor(ctx: Context, { plan, me }: Place, address: string | PushTarget, wish: Wish, former?: ContactRow) {
  refuseIfCancelled(plan);
  refuseIfOver(plan, ctx.clock.now());
  const id = former?.id ?? randomUUID();
  const { language, timeZone = plan.timeZone, clock = '24' } = wish;
  const whose = { id, planId: plan.id, participantId: me.id };
  return { ...whose, ...sealAddress(ctx, id, address), language, timeZone, clock, askedAt: ctx.clock.now() };
}

export function hearByPush(ctx: Context, visit: GuestVisit, body: Body<typeof hearing.byPush> & Wish): Promise<void> {
  const target = pushTargetFrom(body);
  const addressKey = addressKeyOf(ctx, target.endpoint);
  return asGuest(ctx, visit, async (ctx, place) => {
    // A browser can go on handing back a subscription that its service has dropped, and that we have therefore erased.
    if (body.occasion && (await listContactsAt(ctx.db, { addressKey })).length === 0)
      throw new ApiError('subscription_gone');
    const mine = await listMine(ctx, place.me, 'push');
    const former = mine.find((contact) => contact.addressKey === addressKey);
    await erase(ctx, mine.filter((contact) => contact !== former).slice(0, 1 - MAX_GUEST_BROWSERS));
    await saveContacts(ctx.db, {
      ...contactFor(ctx, place, target, body, former),
      ...{ way: 'push', isConfirmed: 1, confirmToken: null, stopToken: null },
      keptUntil: keptUntilOf(ctx, place.plan),
    });
    showHosts(ctx, place.plan);
  });
}

/** Only that browser knows its former endpoint, which is therefore proof enough. */
export function renewPush(ctx: Context, body: Body<typeof hearing.renewPush>): Promise<void> {
  const target = pushTargetFrom(body);
  return inTransaction(ctx, [], async (ctx) => {
    for (const { id, way } of await listContactsAt(ctx.db, { addressKey: addressKeyOf(ctx, body.formerEndpoint) }))
      if (way === 'push') await updateContact(ctx.db, { id }, sealAddress(ctx, id, target));
  });
}

/** A request that comes again this soon is a retry or a double tap, and sends no second mail. */
const RESEND_PAUSE = MINUTE;

export function hearByMail(ctx: Context, visit: GuestVisit, body: Body<typeof hearing.byMail> & Wish): Promise<void> {
  if (!ctx.config.mail) throw new ApiError('no_mail');
  const addressKey = addressKeyOf(ctx, body.email);
  return asGuest(ctx, visit, async (ctx, place) => {
    const now = ctx.clock.now();
    const mine = await listMine(ctx, place.me, 'mail');
    const former = mine.find((contact) => contact.addressKey === addressKey);
    if (former && (former.isConfirmed || former.askedAt > now - RESEND_PAUSE)) return;
    await erase(
      ctx,
      mine.filter((contact) => contact !== former),
    );
    const { confirmToken = createToken(), stopToken = createToken() } = former ?? {};
    const contact: ContactRow = {
      ...contactFor(ctx, place, body.email, body, former),
      ...{ way: 'mail', isConfirmed: 0, confirmToken, stopToken },
      keptUntil: now + UNCONFIRMED_ADDRESS_KEPT,
    };
    await saveContacts(ctx.db, contact);
    await queueNotices(ctx, [contact], { kind: 'confirm_address', date: null, farewell: null });
    showHosts(ctx, place.plan);
  });
}

/** The link can be used again, so that a lost reply or a second tap does not look like a failure. */
export async function confirmMail(ctx: Context, token: string): Promise<Place> {
  return withPlanLock(ctx, (await accessToConfirm(ctx, token)).plan.id, async (ctx) => {
    const { plan, me, contact } = await accessToConfirm(ctx, token);
    refuseIfCancelled(plan);
    await updateContact(ctx.db, contact, { isConfirmed: 1, keptUntil: keptUntilOf(ctx, plan) });
    if (!contact.isConfirmed) await catchUp(ctx, { plan, me }, contact);
    showHosts(ctx, plan);
    return { plan, me };
  });
}

export async function stopMail(ctx: Context, stopToken: string): Promise<void> {
  const contact = await findContactToStop(ctx.db, { stopToken });
  if (!contact) return;
  await withPlanLock(ctx, contact.planId, async (ctx) => {
    await erase(ctx, [contact]);
    const plan = await findPlan(ctx.db, { id: contact.planId });
    if (plan) showHosts(ctx, plan);
  });
}

export function stopHearing(ctx: Context, visit: GuestVisit, way: 'push' | 'mail' | 'feed'): Promise<void> {
  return asGuest(ctx, visit, async (ctx, { plan, me }) => {
    if (way === 'feed') return closeFeeds(ctx, await listFeedsOf(ctx.db, [me.id]));
    await erase(ctx, await listMine(ctx, me, way));
    showHosts(ctx, plan);
  });
}

/** Every guest has a feed, which is made when it is first asked for. Returns one at least. */
export async function ensureGuestFeeds(ctx: Context, visit: GuestVisit, language: Language) {
  const listOf = async (ctx: Context, me?: Participant) => (me ? listFeedsOf(ctx.db, [me.id]) : []);
  const [feed, ...others] = await listOf(ctx, visit.me);
  if (feed) return [feed, ...others] as const;
  return asGuest(ctx, visit, async (ctx, { plan, me }) => {
    const whose = { token: createToken(), planId: plan.id, participantId: me.id };
    const made: FeedRow = { ...whose, language, readAt: null, farewell: null, keptUntil: null };
    const [feed = made, ...others] = await listOf(ctx, me);
    if (feed === made) await insertFeed(ctx.db, made);
    return [feed, ...others] as const;
  });
}

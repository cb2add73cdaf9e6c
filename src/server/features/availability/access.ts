import type { SlotMarking } from '#core/availability/day-view.ts';
import type { Schedule } from '#core/availability/schedule.ts';
import { type Clearance, type RatedSlot, rangeNeededFor, type View, viewSchedule } from '#core/availability/view.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { accessPerson } from '#server/features/accounts/access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import { accessMemberIds, type Membership } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { type EffectiveGrant, readGrants } from './grants.ts';
import { slotsWithMarks } from './own-slots.ts';
import { findRoutine } from './routine-queries.ts';
import { loadSchedules, shiftsOf } from './schedules.ts';

export type VisibleSlot = RatedSlot & SlotMarking;

/** One person's availability, already reduced to what one viewer may see. */
export type Visible = Proof<
  'Visible',
  Omit<View, 'slots'> & { userId: string; timeZone: string; slots(): VisibleSlot[] }
>;

/** A list is refused if one person in it is; `ifShared` leaves such people out. */
type Whose = string[] | { ifShared: string[] } | 'everyone';

interface Owner {
  id: string;
  timeZone: string;
  clearance: Clearance;
  /** Notes are written for friends, so a group's other members get none. */
  showsNotes: boolean;
}

const termsOf = ({ sharing, isFriend }: EffectiveGrant) => ({ clearance: sharing, showsNotes: isFriend });

/**
 * What may this viewer see? Every reader of availability passes through here and computes from the result
 * alone, so that nothing hidden can be worked out by subtraction. Answers in the order of `whose`, and works each person
 * out only when they are reached, so that a reader of hundreds can keep less than all of each.
 */
export function accessEachAvailability(
  ctx: Context,
  viewer: UserRow,
  whose: Whose,
  range: Interval,
  among?: Membership,
) {
  // One snapshot: a calendar removed between two reads must not leave its coverage without its busy time.
  return inSnapshot(ctx, async (ctx): Promise<Iterable<Visible>> => {
    const owners = await clearOwners(ctx, viewer, whose, among);
    const scheduleOf = await loadSchedules(
      ctx,
      owners.map(({ id }) => id),
      rangeNeededFor(range),
    );
    const now = ctx.clock.now();
    return {
      *[Symbol.iterator]() {
        for (const owner of owners) yield reveal(scheduleOf(owner), owner, range, now, viewer.timeZone);
      },
    };
  });
}

export async function accessAvailability(ctx: Context, viewer: UserRow, whose: Whose, range: Interval) {
  return [...(await accessEachAvailability(ctx, viewer, whose, range))];
}

function reveal(schedule: Schedule, owner: Owner, range: Interval, now: Instant, viewerZone: string): Visible {
  const view = viewSchedule(owner.showsNotes ? schedule : withoutNotes(schedule), owner.clearance, range, now);
  return proven({
    ...view,
    userId: owner.id,
    // A zone shows travel, so it is told only along with other availability.
    timeZone: view.isKnown ? owner.timeZone : viewerZone,
    // That a status was set by hand is the owner's business.
    slots: owner.clearance === 'owner' ? slotsWithMarks(view, schedule, now) : view.slots,
  });
}

function withoutNotes(schedule: Schedule): Schedule {
  return { ...schedule, marks: schedule.marks.map((mark) => ({ ...mark, note: null })), notes: [] };
}

/**
 * My availability as someone else gets it, or undefined if they are refused. It must tell nothing about them, so my own
 * zone stands in for theirs, and whether they have blocked me is left out.
 */
export async function accessViewOfMe(ctx: Context, user: UserRow, viewerId: string, range: Interval) {
  const grant = (await readGrants(ctx, { ownerIds: [user.id] })).find((one) => one.viewerId === viewerId);
  if (!grant) return undefined;
  const schedule = (await loadSchedules(ctx, [user.id], rangeNeededFor(range)))(user);
  return {
    level: grant.sharing,
    visible: reveal(schedule, { ...user, ...termsOf(grant) }, range, ctx.clock.now(), user.timeZone),
  };
}

/** What a person shows under each grant, to compare before and after a change. Equal grants share one object. */
export async function accessOutwardViews(ctx: Context, userId: string, range: Interval, now: Instant) {
  const owner = await accessPerson(ctx, { userId });
  const schedule = (await loadSchedules(ctx, [userId], rangeNeededFor(range)))(owner);
  const views: Partial<Record<string, Visible>> = {};
  return (grant: EffectiveGrant): Visible => {
    const terms = JSON.stringify(termsOf(grant));
    views[terms] ??= reveal(schedule, { ...owner, ...termsOf(grant) }, range, now, owner.timeZone);
    return views[terms];
  };
}

/** Unfiltered, so for their own quiet times only. */
export async function listDuties(ctx: Context, userId: string, range: Interval) {
  return shiftsOf(await findRoutine(ctx.db, userId), range);
}

export async function accessAvailabilityOf(ctx: Context, viewer: UserRow, userId: string, range: Interval) {
  const [visible] = await accessAvailability(ctx, viewer, [userId], range);
  return visible ?? forbid();
}

async function clearOwners(ctx: Context, viewer: UserRow, whose: Whose, among?: Membership): Promise<Owner[]> {
  const { byMe } = await accessBlocks(ctx, viewer.id);
  const grants = (await readGrants(ctx, { viewerId: viewer.id })).filter(({ ownerId }) => !byMe.includes(ownerId));
  const owners = new Map<string, Owner>([
    [viewer.id, { id: viewer.id, timeZone: viewer.timeZone, clearance: 'owner', showsNotes: true }],
  ]);
  for (const grant of grants.sort((a, b) => (a.ownerId < b.ownerId ? -1 : 1))) {
    owners.set(grant.ownerId, { id: grant.ownerId, timeZone: grant.timeZone, ...termsOf(grant) });
  }
  // To plan with a group, a member who shares nothing is unknown, and not a refusal.
  for (const id of among ? await accessMemberIds(ctx, among) : []) {
    if (!owners.has(id)) owners.set(id, { id, timeZone: viewer.timeZone, clearance: 'nothing', showsNotes: false });
  }
  if (whose === 'everyone') return [...owners.values()];
  if ('ifShared' in whose) return [...new Set([viewer.id, ...whose.ifShared])].flatMap((id) => owners.get(id) ?? []);
  return whose.map((id) => owners.get(id) ?? forbid());
}

/** The same for a stranger as for an id that does not exist. */
function forbid(): never {
  throw new ApiError('availability_forbidden');
}

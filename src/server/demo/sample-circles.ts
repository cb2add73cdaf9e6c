import { ianaZone } from '#core/time/iana-zone.ts';
import { DAY } from '#core/time/instant.ts';
import { addDays, type PlainDate, weekdayOf } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { accessChosenFriends } from '#server/features/friends/access.ts';
import { createGroup } from '#server/features/groups/actions.ts';
import { accessCompany } from '#server/features/meetups/access.ts';
import { changeRhythm } from '#server/features/meetups/actions.ts';
import { markRead } from '#server/features/notifications/actions.ts';
import { accessPlan } from '#server/features/plans/access.ts';
import { createDatedPlan } from '#server/features/plans/actions.ts';
import { respond } from '#server/features/plans/answers/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { readToEnd, talk } from './sample-chats.ts';

const FRIDAY = 5;
const DAYS_SINCE_THE_TABLE_MET = 42;

const idsOf = (people: UserRow[]) => people.map(({ id }) => id);

const ONCE = { timeSlots: [], isRecurring: false, daysOfWeek: [] };
const eveningOf = (date: PlainDate) => ({
  ...ONCE,
  startDate: date,
  endDate: date,
  startTime: 20 * 60,
  endTime: 23 * 60,
});

async function answer(ctx: Context, planId: string, people: UserRow[], status: 'accepted' | 'maybe' = 'accepted') {
  for (const person of people) await respond(ctx, await accessPlan(ctx, person, planId), { status });
}

async function makeGroup(ctx: Context, creator: UserRow, name: string, members: UserRow[], withLink = false) {
  const friendIds = await accessChosenFriends(ctx, creator, idsOf(members), 'memberIds');
  return createGroup(ctx, creator, friendIds, { name, withLink });
}

const todayOf = (ctx: Context, { timeZone }: UserRow) => dateAt(ianaZone(timeZone), ctx.clock.now());

/** A small group that last met six weeks ago, so that Ana's monthly rhythm with it is due. */
export async function seedTable(ctx: Context, ana: UserRow, others: UserRow[]): Promise<void> {
  const then = { ...ctx, clock: { now: () => ctx.clock.now() - (DAYS_SINCE_THE_TABLE_MET + 3) * DAY } };
  const conversationId = await makeGroup(then, ana, 'The usual table', others);
  const when = eveningOf(addDays(todayOf(ctx, ana), -DAYS_SINCE_THE_TABLE_MET));
  const planId = await createDatedPlan(then, ana, {
    ...when,
    title: 'Board games',
    location: 'Chez Ana',
    conversationId,
  });
  await answer(then, planId, others);
  await readToEnd(then, ana, conversationId);
  await markRead(then, ana);
  await changeRhythm(ctx, await accessCompany(ctx, ana, conversationId), { pace: 'month' });
}

/** A group that has an open link and is large enough for its grid to fold, with a dinner that Ana goes to and a weekend that awaits her answer. */
export async function seedChoir(ctx: Context, ana: UserRow, leader: UserRow, singers: UserRow[], more: UserRow[]) {
  const conversationId = await makeGroup(ctx, ana, 'Choir', [leader, ...singers, ...more], true);
  await talk(ctx, conversationId, [
    [leader, 'The house by the sea is free. Who’s in?'],
    [ana, 'Let me check my train times.'],
  ]);
  for (const member of more) await readToEnd(ctx, member, conversationId);
  const today = todayOf(ctx, ana);
  const dinnerId = await createDatedPlan(ctx, leader, {
    ...eveningOf(addDays(today, 2)),
    title: `Dinner at ${leader.firstName}’s`,
    location: '12 rue Oberkampf',
    description: 'Third floor, the green door. There will be far too much pasta.',
    inviteeIds: idsOf([ana, ...singers.slice(0, 3)]),
    items: ['Wine', 'Dessert'],
  });
  await answer(ctx, dinnerId, [ana, ...singers.slice(0, 2)]);

  const friday = addDays(today, 5 * 7 + FRIDAY - weekdayOf(today));
  const weekendId = await createDatedPlan(ctx, leader, {
    ...ONCE,
    startDate: friday,
    startTime: null,
    endTime: null,
    endDate: addDays(friday, 2),
    title: 'Étretat weekend',
    location: '12 rue de la Plage, Étretat',
    description: 'Train from Saint-Lazare at 17:40. The house sleeps eight; bring a jumper.',
    inviteeIds: idsOf([ana, ...singers]),
    capacity: 8,
    items: ['Wine', 'Board games'],
  });
  await answer(ctx, weekendId, singers.slice(0, 3));
  await answer(ctx, weekendId, singers.slice(3, 4), 'maybe');
}

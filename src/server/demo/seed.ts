import { busyInterval } from '#contract/calendars/calendars.ts';
import type { friends } from '#contract/friends/friends.ts';
import type { Body } from '#contract/route.ts';
import type { SampleAccount } from '#contract/system.ts';
import { sourceWindow } from '#core/availability/horizon.ts';
import type { Rota } from '#core/availability/rota.ts';
import type { BusyInterval } from '#core/availability/status.ts';
import { suggestUsername } from '#core/text/username.ts';
import { datesIn } from '#core/time/calendar-page.ts';
import { ianaZone, isIanaZone } from '#core/time/iana-zone.ts';
import { HOUR } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import { addDays, type PlainDate, weekdayOf } from '#core/time/plain-date.ts';
import { dateAt, instantOn, type Zone } from '#core/time/zone.ts';
import { changeStanding, updateProfile } from '#server/features/accounts/actions.ts';
import { register } from '#server/features/accounts/sign-up-actions.ts';
import { markRange } from '#server/features/availability/mark-actions.ts';
import { saveRota, updateHours } from '#server/features/availability/routine-actions.ts';
import { markSlot } from '#server/features/availability/slot-actions.ts';
import { importFile } from '#server/features/calendars/file-actions.ts';
import { sendFeedback } from '#server/features/feedback/actions.ts';
import { accessFriendship } from '#server/features/friends/access.ts';
import { updateFriendship } from '#server/features/friends/friendship-actions.ts';
import { sendRequest } from '#server/features/friends/request-actions.ts';
import { markRead } from '#server/features/notifications/actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { encoderOf } from '#server/platform/http/encode.ts';
import { seedChats } from './sample-chats.ts';
import { seedChoir, seedTable } from './sample-circles.ts';
import { seedIdeas } from './sample-ideas.ts';
import { CHOIR_LEADER, type Habit, SAMPLE_PEOPLE, type SamplePerson, SINGERS, TABLE } from './sample-people.ts';
import { seedPlans } from './sample-plans.ts';

const SAMPLE_PASSWORD = 'see you soon';

function busyTimeOf(habits: Habit[], zone: Zone, window: Interval): BusyInterval[] {
  return datesIn(zone, window).flatMap((date, index) => {
    const weekday = weekdayOf(date);
    const week = Math.ceil((index - weekday) / 7);
    return habits
      .filter(({ days, everyWeeks = 1 }) => days.includes(weekday) && week % everyWeeks === 0)
      .map(({ from, to, status = 'busy' }) => ({
        start: instantOn(zone, date, from * HOUR),
        end: instantOn(zone, date, to * HOUR),
        status,
      }));
  });
}

/** Four nights on, four off. */
function nightsFrom(firstDate: PlainDate): Rota {
  const night = { id: 'night', name: 'Night', from: 21 * 60, to: 7 * 60, restMinutes: 8 * 60 };
  const days = [...Array(4).fill(night.id), ...Array(4).fill(null)];
  return { shifts: [night], cycle: { firstDate, lastDate: null, days }, stamps: [] };
}

/** Creates the sample data through the same actions as people use, so that it obeys every rule. */
export async function seedSamples(ctx: Context): Promise<SampleAccount[]> {
  const ana = await join(ctx, SAMPLE_PEOPLE.ana);
  const ben = await join(ctx, SAMPLE_PEOPLE.ben);
  const chloe = await join(ctx, SAMPLE_PEOPLE.chloe);
  const dev = await join(ctx, SAMPLE_PEOPLE.dev);
  const eli = await join(ctx, SAMPLE_PEOPLE.eli);
  const farah = await join(ctx, SAMPLE_PEOPLE.farah);

  await makeFriends(ctx, ana, ben, { label: 'close_friend' });
  await makeFriends(ctx, ana, chloe, { label: 'family' });
  await makeFriends(ctx, dev, ana, { label: 'colleague', sharing: 'slots' });
  await makeFriends(ctx, ana, eli, { customLabel: 'Climbing' });
  await makeFriends(ctx, ben, chloe);
  await makeFriends(ctx, chloe, farah);

  const inDays = (days: number) => addDays(dateAt(ianaZone(ana.timeZone), ctx.clock.now()), days);
  await markSlot(ctx, ana, { date: inDays(1), slot: 'evening', status: 'available', note: 'Up for a film' });
  await markSlot(ctx, ben, { date: inDays(2), slot: 'afternoon', status: 'available', note: 'Call me!' });
  await markSlot(ctx, chloe, { date: inDays(3), slot: 'evening', status: 'tentative', note: 'Selon mon train' });
  await markRange(ctx, chloe, { firstDate: inDays(16), lastDate: inDays(23), status: 'unavailable', note: 'En Crète' });
  await updateHours(ctx, ana, { bufferMinutes: 15 });
  await saveRota(ctx, dev, nightsFrom(inDays(2)));

  const table = await joinAsFriends(ctx, TABLE, [ana]);
  await seedTable(ctx, ana, table);
  const leader = await join(ctx, CHOIR_LEADER);
  await makeFriends(ctx, ana, leader);
  const singers = await joinAsFriends(ctx, SINGERS, [ana, leader]);
  // Ana has seen the news of her older friendships.
  await markRead(ctx, ana);
  await sendRequest(ctx, farah, ana);
  await seedChoir(ctx, ana, leader, singers, [chloe, eli, ...table.slice(0, 1)]);

  const circle = { ana, ben, chloe, dev };
  await seedPlans(ctx, circle, await seedChats(ctx, circle));
  await seedIdeas(ctx, circle);
  await changeStanding(ctx, ana.id, { isAdmin: true });
  await sendFeedback(ctx, chloe, {
    title: 'Un thème lavande ?',
    message: 'J’adore « Fleur de cerisier », mais je rêve de violet.',
  });

  return [ana, ben, chloe].map((user) => ({
    name: `${user.firstName} ${user.lastName}`,
    email: user.email,
    password: SAMPLE_PASSWORD,
  }));
}

async function join(ctx: Context, person: SamplePerson): Promise<UserRow> {
  const { firstName, lastName, language, habits, timeZone = localZoneName() } = person;
  const username = suggestUsername(firstName, lastName);
  const email = `${username.split('_')[0]}@sample.invalid`;
  const account = await register(ctx, { email, password: SAMPLE_PASSWORD, timeZone, language, isSample: true });
  const user = await updateProfile(ctx, account, { firstName, lastName, username, city: person.city });
  if (habits) {
    const window = sourceWindow(ctx.clock.now());
    const busy = busyTimeOf(habits, ianaZone(timeZone), window).map(encoderOf(busyInterval));
    await importFile(ctx, user, { name: 'sample.ics', from: window.start, to: window.end, busy });
  }
  return user;
}

async function joinAsFriends(ctx: Context, people: SamplePerson[], friends: UserRow[]): Promise<UserRow[]> {
  const users: UserRow[] = [];
  for (const person of people) users.push(await join(ctx, person));
  for (const user of users) for (const friend of friends) await makeFriends(ctx, friend, user);
  return users;
}

async function makeFriends(ctx: Context, one: UserRow, other: UserRow, side: Body<typeof friends.update> = {}) {
  await sendRequest(ctx, one, other);
  await sendRequest(ctx, other, one);
  await updateFriendship(ctx, await accessFriendship(ctx, one, other.id), side);
}

function localZoneName(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return isIanaZone(timeZone ?? '') ? timeZone : 'UTC';
}

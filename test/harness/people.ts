import { changeStanding } from '#server/features/accounts/actions.ts';
import { createClient } from './client.ts';

export const PASSWORD = 'picnic by the canal';

/** Signs up and completes the profile. "Ana" becomes ana@example.org, with the username ana_test. */
export async function signUp(origin: string, firstName: string, { timeZone = 'Europe/Paris', ...profile } = {}) {
  const client = createClient(origin);
  const handle = firstName.normalize('NFD').replace(/\W/g, '').toLowerCase();
  await client.must.post('/api/auth/register', { email: `${handle}@example.org`, password: PASSWORD, timeZone });
  const user = await client.must.put('/api/profile', {
    firstName,
    lastName: 'Test',
    username: `${handle}_test`,
    ...profile,
  });
  return { ...client, ...user };
}

export async function befriend(one, other) {
  const request = await one.must.post('/api/friend-requests', { userId: other.id });
  if (request.status === 'pending') await other.must.put(`/api/friend-requests/${request.id}`, { status: 'accepted' });
}

/** Each of `busy` is `[start, end, status?]`. */
export function importBusy(
  person,
  busy,
  { name = 'calendar.ics', from = '2027-02-25T00:00:00Z', to = '2027-06-01T00:00:00Z' } = {},
) {
  const intervals = busy.map(([start, end, status = 'busy']) => ({ start, end, status }));
  return person.must.post('/api/calendar/imports', { name, from, to, busy: intervals });
}

/** What `viewer` gets for `owner`. Dates are midnight in UTC. */
export function availabilityOf(viewer, owner, from, to) {
  const instant = (text) => (text.includes('T') ? text : `${text}T00:00:00Z`);
  return viewer.get(`/api/availability/${owner.id}?from=${instant(from)}&to=${instant(to)}`);
}

/** Intervals as "09:00 busy", by their start in UTC, for expectations that read like a day. */
export function outline({ intervals }) {
  return intervals.map(({ start, status }) => `${start.slice(11, 16)} ${status}`);
}

/** The same person, signed in on another device or to another node. */
export async function signInAgain(person, origin = person.origin) {
  const client = createClient(origin);
  return {
    ...client,
    ...(await client.must.post('/api/auth/login', { email: person.email, password: PASSWORD, stayConnected: true })),
  };
}

export async function makeAdmin({ ctx }, person) {
  await changeStanding(ctx, person.id, { isAdmin: true });
  return person;
}

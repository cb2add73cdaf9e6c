import { formatInstant, MINUTE } from '#core/time/instant.ts';
import { availabilityOf, befriend } from './people.ts';

/** 2 March 2027, 18:00 to 20:00 in UTC. */
export const DINNER = {
  title: 'Dinner',
  startDate: '2027-03-02',
  endDate: '2027-03-02',
  startTime: '19:00',
  endTime: '21:00',
};
export const SUNDAYS = {
  title: 'Call',
  startDate: '2027-03-01',
  endDate: '2027-03-31',
  startTime: '20:00',
  endTime: '21:00',
  isRecurring: true,
  daysOfWeek: [7],
};

export const eveningOf = (day) => ({ start: `2027-03-0${day}T18:00:00Z`, end: `2027-03-0${day}T20:00:00Z` });

async function create(route, hosting, friends, body) {
  for (const friend of friends) await befriend(hosting, friend);
  const plan = await hosting.must.post(route, { ...body, inviteeIds: friends.map(({ id }) => id) });
  return { ...plan, path: `/api/events/${plan.id}` };
}

export const host = (hosting, friends, details = {}) =>
  create('/api/events', hosting, friends, { ...DINNER, ...details });

export const poll = (hosting, friends, details = {}) =>
  create('/api/polls', hosting, friends, { title: 'Dinner', options: [4, 5, 6].map(eveningOf), ...details });

/** Starts a poll on the plan's place, and gives the plan with the path of that poll. */
export async function askWhere(hosting, { path }, choices = ['Pizza', 'Sushi', 'Crêpes'], more = {}) {
  return { ...(await hosting.must.put(`${path}/place-poll`, { choices, ...more })), path: `${path}/place-poll` };
}

export const rsvp = (person, { path }, status, more = {}) => person.put(`${path}/rsvp`, { status, ...more });

export const votesOn = ({ options }, ...votes) => ({
  votes: votes.map((vote, index) => ({ optionId: options[index].id, vote })),
});

/** Each participant as "Ana accepted", in order. */
export const standingsIn = ({ people }) => people.map(({ name, status }) => `${name} ${status}`);

export async function statusAt(person, instant) {
  return (await availabilityOf(person, person, instant, formatInstant(Date.parse(instant) + MINUTE))).body.intervals[0]
    .status;
}

/** The bodies of a person's unread news of plans, which are then marked as read. */
export async function takeNews(person) {
  const { notifications } = await person.must.get('/api/notifications');
  await person.must.post('/api/notifications/read');
  return notifications.filter(({ isRead, path }) => !isRead && path.startsWith('/events')).map(({ body }) => body);
}

/** Gives the path of the guests' API. */
export async function openToGuests(hosting, { path }) {
  return new URL((await hosting.must.put(`${path}/guest-link`)).guestUrl).pathname.replace('/g/', '/api/guest/');
}

export const secretOf = (personalUrl) => new URL(personalUrl).hash.replace('#me=', '');

/** A new browser that has answered, by default that it is coming. It carries its participant's id and its personal link. */
export async function answerAsGuest(app, link, name, answer = {}) {
  const browser = app.visitor();
  const { people, personalUrl } = await browser.must.put(`${link}/answer`, { name, status: 'accepted', ...answer });
  return { ...browser, id: people.find(({ isMe }) => isMe).id, personalUrl, secret: secretOf(personalUrl) };
}

/** 4 to 6 March 2027, from 17:00 to 21:00 in UTC, for a plan of two hours. */
export const EVENINGS = {
  dates: ['2027-03-04', '2027-03-05', '2027-03-06'],
  startTime: '18:00',
  endTime: '22:00',
  stepMinutes: 30,
  minutes: 120,
};

export const gridPoll = (hosting, friends, grid = {}, details = {}) =>
  poll(hosting, friends, { options: undefined, grid: { ...EVENINGS, ...grid }, ...details });

/** From one hour to another, in UTC, on a day in March 2027. */
export const hoursOn = (day, from, to, vote) => ({
  start: formatInstant(Date.UTC(2027, 2, day, 0, from * 60)),
  end: formatInstant(Date.UTC(2027, 2, day, 0, to * 60)),
  ...(vote !== undefined && { vote }),
});

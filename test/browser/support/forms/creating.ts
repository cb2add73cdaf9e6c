import { makeAdmin } from '#test/harness/people.ts';
import { tapDays } from '../asking.ts';
import { calendar, event, file, inDays } from '../calendars.ts';
import { dayIn, host } from '../plans.ts';
import { evening, hourIn } from '../polls.ts';
import { addCalendar, field, inDialog, listed, named, poll, visit, visitMenu } from './shared.ts';

const NAMES = { first: 'First try', second: 'Second try' };
const PLANS = listed(`/api/events?from=${dayIn(0)}&to=${dayIn(30)}`, 'title');

/**
 * Forms that create. `open` fills in all but `field`, which gets `first` and then `second`. `list` gives that field of
 * everything that is stored. In a list that `addsEach` entry, another text is another entry and not a correction.
 * A form that `closesOnceRead` gives way to the thing itself when the page reads that it exists, so it has no second try.
 */
export const CREATING_FORMS = {
  'time away': {
    ...NAMES,
    path: /availability\/ranges$/,
    open: ({ page }) => visit(page, `/calendar?date=${dayIn(3)}`, 'Time away'),
    field: field('Note (optional)'),
    save: inDialog('Save'),
    list: listed('/api/availability/ranges', 'note'),
  },
  'free until': {
    closesOnceRead: true,
    ...NAMES,
    path: /free-until$/,
    open: ({ page }) => visit(page, '/available', 'I’m free until…'),
    field: field('Note (optional)'),
    save: named('Show me as free'),
    list: listed('/api/availability/ranges', 'note'),
  },
  'calendar file': {
    ...NAMES,
    path: /imports$/,
    async open({ page }) {
      await addCalendar(page, /^File/);
      const work = calendar('Work', [event({ date: inDays(3), from: 9, to: 11 })]);
      await page.getByLabel('Choose a file').setInputFiles(file('work.ics', work));
    },
    field: field('Name'),
    save: named('Import busy times'),
    list: listed('/api/calendar/sources', 'name'),
  },
  'calendar link': {
    ...NAMES,
    path: /calendar\/links$/,
    async open({ page, feed }) {
      await addCalendar(page, /^Calendar link/);
      await field('Link')(page).fill(feed.url);
    },
    field: field('Name (optional)'),
    save: named('Connect'),
    list: listed('/api/calendar/sources', 'name'),
  },
  feedback: {
    ...NAMES,
    path: /api\/feedback$/,
    async open({ page }) {
      await page.goto('/feedback');
      await field('Title')(page).fill('Themes');
    },
    field: field('Message'),
    save: named('Send feedback'),
    list: listed('/api/feedback', 'message'),
  },
  report: {
    ...NAMES,
    path: /api\/reports$/,
    make: ({ app, ana }) => makeAdmin(app, ana),
    open: ({ page, ben }) => visitMenu(page, `/friend/${ben.id}`, 'Report'),
    field: field('Details (optional)'),
    save: named('Send report'),
    list: async ({ api }) => (await api('GET', '/api/admin/reports')).items.map(({ details }) => details),
  },
  group: {
    ...NAMES,
    path: /api\/groups$/,
    async open({ page }) {
      await visit(page, '/messages', 'New chat', 'New group');
      await page.getByRole('checkbox', { name: 'Ben' }).click();
    },
    field: field('Group name'),
    save: named('Create group'),
    list: listed('/api/groups', 'name'),
  },
  plan: {
    ...NAMES,
    path: /api\/events$/,
    open: ({ page }) => visit(page, '/events/new'),
    field: field('Title'),
    save: named('Create the plan'),
    list: PLANS,
  },
  poll: {
    ...NAMES,
    path: /api\/polls$/,
    open: ({ page }) => visit(page, `/polls/new?option=${evening(5).start}/${evening(5).end}`),
    field: field('What’s the plan?'),
    save: named('Create the poll'),
    list: PLANS,
  },
  'poll from the best times': {
    ...NAMES,
    path: /api\/polls$/,
    open: ({ page }) => visit(page, '/available', 'Put 3 times to a vote'),
    field: field('What’s the plan?'),
    save: named('Send the poll'),
    list: PLANS,
  },
  'time for a poll': {
    first: '15:00',
    second: '16:00',
    path: /options$/,
    make: poll,
    async open({ page }, { id }) {
      await visit(page, `/events/${id}`, 'Add a time');
      await tapDays(page, 8);
    },
    field: field('From'),
    save: named('Add this time'),
    list: async ({ api }, { id }) =>
      (await api('GET', `/api/events/${id}`)).options.slice(1).map(({ start }) => hourIn('Europe/Paris', start)),
  },
  'thing to bring': {
    ...NAMES,
    addsEach: true,
    path: /items$/,
    make: ({ page }) => host(page),
    open: ({ page }, { id }) => visit(page, `/events/${id}`, 'Add'),
    field: field('Something to bring'),
    save: named('Add to the list'),
    list: async ({ api }, { id }) => (await api('GET', `/api/events/${id}`)).items.map(({ name }) => name),
  },
  'guest’s answer': {
    ...NAMES,
    path: /answer$/,
    make: async ({ api, page }) => api('PUT', `/api/events/${(await host(page)).id}/guest-link`),
    async open({ page }, { guestUrl }) {
      await page.context().clearCookies();
      await visit(page, guestUrl, 'Going');
    },
    field: field('Your first name'),
    save: (page) => page.getByRole('button', { name: /Send my answer|Save my name/ }),
    async list({ api }, { guestUrl }) {
      const { people } = await api('GET', `/api/guest/${guestUrl.split('/').at(-1)}`);
      return people.filter(({ isGuest }) => isGuest).map(({ name }) => name);
    },
  },
  idea: {
    ...NAMES,
    path: /api\/ideas$/,
    open: ({ page }) => visit(page, '/games', 'Add a game'),
    field: (page) => page.getByRole('dialog').getByRole('textbox').first(),
    save: inDialog('Add'),
    list: listed('/api/ideas', 'title'),
  },
  'open invitation': {
    ...NAMES,
    path: /api\/ideas$/,
    open: ({ page }) => visit(page, '/park', /^Invite friends along/),
    field: field('What are you doing?'),
    save: inDialog('Invite'),
    list: listed('/api/ideas', 'title'),
  },
};

import { CALDAV_LOGIN } from '#test/harness/radicale.ts';
import { APPLE_LOGIN } from '#test/stand-ins/icloud.ts';
import { calendar } from '../calendars.ts';
import { befriend, join, PASSWORD } from '../fixtures.ts';
import { dayIn, host, openPeople } from '../plans.ts';
import { button, openRow, setTo } from '../steps.ts';
import { addCalendar, field, inDialog, listed, named, visit } from './shared.ts';

async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(label)(scope).fill(value);
}

async function makeFriends({ page, caller }, ...names) {
  for (const name of names) {
    const other = await caller();
    await join(other, name);
    await befriend(page, other);
  }
}

const standings = async ({ api }, { id }) =>
  (await api('GET', `/api/events/${id}`)).people.map(({ name, status }) => `${name} ${status}`);

const NEW_PASSWORD = 'a picnic by the canal';

/**
 * Forms that carry out one step, such as connecting an account. `open` fills in everything. `read` gives what is stored,
 * which is `outcome` once the step has been taken exactly once.
 */
export const ONE_STEP_FORMS = {
  'iCloud account': {
    path: /icloud\/connect$/,
    async open({ page }) {
      await addCalendar(page, /^Apple/);
      await fill(page, { 'Apple ID e-mail': APPLE_LOGIN.appleId, 'App-specific password': APPLE_LOGIN.appPassword });
    },
    save: named('Connect'),
    read: listed('/api/calendar/sources', 'kind'),
    outcome: ['icloud'],
  },
  'CalDAV account': {
    needsRadicale: true,
    path: /caldav\/connect$/,
    make: ({ radicale }) => radicale.makeCalendar('home'),
    async open({ page, radicale }) {
      await addCalendar(page, /^CalDAV/);
      await fill(page, {
        'Server address': radicale.url,
        Username: CALDAV_LOGIN.username,
        Password: CALDAV_LOGIN.password,
      });
    },
    save: named('Connect'),
    read: listed('/api/calendar/sources', 'kind'),
    outcome: ['caldav'],
  },
  'reach of a calendar': {
    path: /reach$/,
    make({ api, feed }) {
      feed.publish(calendar('Work', []).replace('VERSION:2.0', 'VERSION:2.0\r\nPRODID:Microsoft Exchange Server 2010'));
      return api('POST', '/api/calendar/links', { url: feed.url });
    },
    async open({ page }) {
      await visit(page, '/calendar', 'It reaches further');
      await setTo(page.getByRole('radio', { name: 'For 6 months ahead' }), true);
    },
    save: inDialog('Save'),
    read: async ({ api }) => (await api('GET', '/api/calendar/sources'))[0].shortCalendars.map(({ months }) => months),
    outcome: [6],
  },
  'address of a guest': {
    needsMail: true,
    isForGuests: true,
    path: /hearing\/mail$/,
    async make({ page, api }) {
      const { id } = await api('POST', '/api/events', { title: 'Dinner', startDate: dayIn(5), endDate: dayIn(5) });
      const { guestUrl } = await api('PUT', `/api/events/${id}/guest-link`);
      await page.context().clearCookies();
      await api('PUT', `${guestUrl.replace('/g/', '/api/guest/')}/answer`, { name: 'Sam', status: 'accepted' });
      return guestUrl;
    },
    async open({ page }, guestUrl) {
      await page.goto(guestUrl);
      await openRow(page, 'E-mail me');
      await fill(page, { 'Your e-mail address': 'sam@example.org' });
    },
    save: inDialog('Send me the link to confirm'),
    read: async ({ api }, guestUrl) => (await api('GET', `${guestUrl.replace('/g/', '/api/guest/')}/hearing`)).mail,
    outcome: 'unconfirmed',
  },
  'new address': {
    path: /account\/email$/,
    async open({ page }) {
      await page.goto('/profile/account');
      await fill(await openRow(page, 'E-mail address'), {
        'New e-mail': 'new@example.org',
        'Current password': PASSWORD,
      });
    },
    save: named('Change e-mail'),
    read: async ({ api }) => (await api('GET', '/api/auth/user')).email,
    outcome: 'new@example.org',
  },
  'new password': {
    path: /account\/password$/,
    async open({ page }) {
      await page.goto('/profile/account');
      await fill(await openRow(page, 'Change password'), {
        'Current password': PASSWORD,
        'New password': NEW_PASSWORD,
        'Confirm new password': NEW_PASSWORD,
      });
    },
    save: inDialog('Change password'),
    async read({ ana, caller }) {
      const { request } = await caller();
      return (await request.post('/api/auth/login', { data: { email: ana.email, password: NEW_PASSWORD } })).status();
    },
    outcome: 200,
  },
  'new member of a group': {
    path: /members$/,
    async make(world) {
      await makeFriends(world, 'Chloé', 'Dev');
      return world.api('POST', '/api/groups', { name: 'Hikers', memberIds: [world.ben.id] });
    },
    async open({ page }, { id }) {
      await visit(page, `/messages/group/${id}`, 'Group details', 'Add friends');
      await page.getByRole('checkbox', { name: 'Chloé' }).click();
    },
    save: named('Add to the group'),
    read: async ({ api }, { id }) =>
      (await api('GET', `/api/conversations/${id}`)).members.map(({ firstName }) => firstName).sort(),
    outcome: ['Ana', 'Ben', 'Chloé'],
  },
  'poll on a place': {
    path: /place-poll$/,
    make: ({ page }) => host(page),
    async open({ page }, { id }) {
      await page.goto(`/events/${id}`);
      await page.getByRole('button', { name: 'Ask where' }).click();
      await fill(page, { 'Place 1': 'Pizza', 'Place 2': 'Sushi' });
    },
    save: named('Start the poll'),
    read: async ({ api }, { id }) => (await api('GET', `/api/events/${id}`)).placePoll.choices.map(({ text }) => text),
    outcome: ['Pizza', 'Sushi'],
  },
  'answer for a friend': {
    path: /guests$/,
    make: ({ page }) => host(page),
    async open({ page }, { id }) {
      await page.goto(`/events/${id}`);
      await button(await openPeople(page), 'Answer for someone').click();
      await fill(page, { 'Their first name': 'Tom' });
      await button(page, 'Maybe').click();
    },
    save: named('Save'),
    read: standings,
    outcome: ['Ana accepted', 'Tom maybe'],
  },
  'merge of two guests': {
    path: /merge$/,
    async make({ page, api }) {
      const plan = await host(page);
      for (const status of ['maybe', 'declined'])
        await api('POST', `/api/events/${plan.id}/guests`, { name: 'Tom', status });
      return plan;
    },
    async open({ page }, { id }) {
      await page.goto(`/events/${id}`);
      await button(await openPeople(page), 'Merge them').click();
      await page.getByRole('radio', { name: 'Tom Maybe' }).click();
    },
    save: named('Merge'),
    read: standings,
    outcome: ['Ana accepted', 'Tom maybe'],
  },
  'further invitation to a plan': {
    path: /people$/,
    async make(world) {
      await makeFriends(world, 'Chloé');
      return host(world.page);
    },
    async open({ page }, { id }) {
      await visit(page, `/events/${id}`, 'Invite more friends');
      await page.getByRole('checkbox', { name: 'Ben' }).click();
    },
    save: inDialog('Invite'),
    read: async ({ api }, { id }) => (await api('GET', `/api/events/${id}`)).people.length,
    outcome: 2,
  },
};

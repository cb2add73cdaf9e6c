import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#core/time/instant.ts';
import { test as base, dumpDatabase, untilTestEnds } from '#test/harness/api-test.ts';
import { startMailServer } from '#test/harness/mail.ts';
import { PASSWORD } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { changeStanding } from './actions.ts';
import { makeFirstAdminLink, makeResetLink } from './link-actions.ts';

const newPassword = 'lanterns over the bridge';
const GMAIL_QUOTA = { code: 550, text: '5.4.5 Daily user sending limit exceeded.' };
const tokenOf = (link) => new URL(link).searchParams.get('token');
const check = async (app, purpose, token) =>
  (await app.visitor().must.post('/api/auth/check-link', { purpose, token })).state;

const test = base.extend({
  smtp: async ({ task: _ }, use) => use(await untilTestEnds(startMailServer())),
  app: async ({ start, smtp }, use) => use(await start(smtp.settings)),
  /** Lets time pass, sends what is due, and gives it. */
  post: ({ app, smtp }, use) =>
    use(async (delay = 0) => {
      app.clock.advance(delay);
      await app.jobs.drain();
      return smtp.inbox.splice(0);
    }),
});

base('a reset ends the lock-out, and guesses at the new password are limited in their turn', async ({ start }) => {
  const app = await start({ RATE_LIMITS: 'on' });
  const ana = await app.signUp('Ana');
  const signIn = async (password) =>
    (await app.visitor().post('/api/auth/login', { email: ana.email, password })).status;
  const guess = () => Promise.all(Array.from({ length: 10 }, () => signIn('a guess')));
  await guess();
  const token = tokenOf(await makeResetLink(app.ctx, ana));
  expect(await signIn(PASSWORD)).toBe(429);
  await app.visitor().must.post('/api/auth/reset-password', { token, newPassword });
  expect(await signIn(newPassword)).toBe(200);
  expect([await guess(), await signIn(newPassword)]).toEqual([Array(10).fill(401), 429]);
});

test('a link can be checked without being used up', async ({ app, ana, post }) => {
  const [{ token: confirmation }] = await post();
  const [reset, admin] = [tokenOf(await makeResetLink(app.ctx, ana)), tokenOf(await makeFirstAdminLink(app.ctx))];
  const states = () =>
    Promise.all([check(app, 'confirm', confirmation), check(app, 'reset', reset), check(app, 'admin', admin)]);
  expect(await states()).toEqual(['usable', 'usable', 'usable']);
  expect([await check(app, 'reset', confirmation), await check(app, 'reset', 'made-up')]).toEqual(['spent', 'spent']);
  await ana.must.post('/api/auth/confirm-email', { token: confirmation });
  expect(await states()).toEqual(['spent', 'usable', 'usable']);
  app.clock.advance(DAY);
  expect(await states()).toEqual(['spent', 'spent', 'spent']);
});

test('a suspended account’s links do nothing, and say why', async ({ app, ana, post }) => {
  await post();
  await ana.must.put('/api/account/email', { email: 'new@example.org', currentPassword: PASSWORD });
  const [{ token }] = await post();
  await changeStanding(app.ctx, ana.id, { isSuspended: true });
  expect((await app.visitor().post('/api/auth/confirm-email', { token })).body?.code).toBe('account_suspended');
  expect(await check(app, 'confirm', token)).toBe('suspended');
  await changeStanding(app.ctx, ana.id, { isSuspended: false });
  expect(await check(app, 'confirm', token)).toBe('usable');
});

test.for([
  ['/friends?ref=friend_invite&inviter=i&token=t', '/friends?ref=friend_invite&inviter=i&token=t'],
  ['//other.example', null],
  [undefined, null],
])('a reset link asked for on the way to %s leads on to %s', async ([redirect_after, carried], { app, ana, post }) => {
  await post();
  await app.visitor().must.post('/api/auth/forgot-password', { email: ana.email, redirect_after });
  const [{ link, token }] = await post();
  expect(new URL(link).searchParams.get('redirect_after')).toBe(carried);
  await app.visitor().must.post('/api/auth/reset-password', { token, newPassword });
});

test('mail waits for the sender’s quota to clear, and a link’s hour starts when it leaves', async ({
  app,
  smtp,
  ana,
  post,
}) => {
  await post();
  Object.assign(smtp.outage, GMAIL_QUOTA);
  await app.visitor().must.post('/api/auth/forgot-password', { email: ana.email });
  for (let hours = 0; hours < 40; hours++) expect(await post(HOUR)).toEqual([]);
  smtp.outage.code = 0;
  const mails = await post(2 * HOUR);
  expect(mails).toMatchObject([{ to: ana.email }]);
  app.clock.advance(59 * MINUTE);
  expect(await check(app, 'reset', mails[0].token)).toBe('usable');
  app.clock.advance(MINUTE);
  expect(await check(app, 'reset', mails[0].token)).toBe('spent');
});

test.for([
  ['an unknown recipient at once', { code: 550, text: '5.1.1 No such user.' }, 0],
  ['a quota that never clears after three days', GMAIL_QUOTA, 3 * DAY],
])('mail is given up for %s', async ([, outage, delay], { app, smtp, ana: _, post }) => {
  Object.assign(smtp.outage, outage);
  await post();
  await post(delay);
  smtp.outage.code = 0;
  expect(await post(2 * HOUR)).toEqual([]);
  expect(await dumpDatabase(app)).not.toContain('"sealed"');
});

test('an invitation that waited is not mailed once its plan has begun', async ({ smtp, ana, ben, post }) => {
  const { token } = (await post()).find(({ to }) => to === ben.email);
  await ben.must.post('/api/auth/confirm-email', { token });
  smtp.outage.code = 451;
  await host(ana, [ben], { title: 'Lunch', startDate: '2027-03-01', endDate: '2027-03-01', startTime: '12:00' });
  await host(ana, [ben]);
  await post();
  smtp.outage.code = 0;
  expect(await post(4 * HOUR)).toMatchObject([{ subject: 'Invitation: Dinner' }]);
});

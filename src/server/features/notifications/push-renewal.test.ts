import { expect } from 'vitest';
import { DAY } from '#core/time/instant.ts';
import { directChat, say } from '#test/harness/chat.ts';
import { PASSWORD, signInAgain } from '#test/harness/people.ts';
import { test } from '#test/harness/push-test.ts';
import { connect } from '#test/harness/socket.ts';

const offer = (person, subscription, occasion) =>
  person.post('/api/notifications/subscribe', { ...subscription, occasion });

test('turning push on keeps that browser signed in, with its socket and its pushes', async ({
  app,
  service,
  ana,
  ben,
}) => {
  const chat = await directChat(ana, ben);
  const [writer, socket] = [await signInAgain(ben), await connect(ana)];
  const phone = await service.subscribe(ana);
  expect((await offer(ana, phone.subscription)).headers.get('set-cookie')).toContain('Max-Age=2592000');
  app.clock.advance(29 * DAY);
  await app.live.beat();
  expect(await Promise.race([socket.closed, socket.next('heartbeat')])).toHaveProperty('epoch');
  await say(writer, chat, 'Long time!');
  await app.jobs.drain();
  expect(phone.take()).toMatchObject([{ body: 'Long time!' }]);
});

test('a dropped subscription is refused when the browser hands it back, and a new one is taken', async ({
  app,
  service,
  ana,
  ben,
}) => {
  const chat = await directChat(ana, ben);
  const { subscription, uninstall } = await service.subscribe(ana);
  const socket = await connect(ana);
  expect((await offer(ana, subscription, 'check')).status).toBe(204);
  uninstall();
  await say(ben, chat, 'Anyone?');
  await app.jobs.drain();
  expect((await offer(ana, subscription, 'check')).body?.code).toBe('subscription_gone');
  expect((await socket.take('refresh')).flatMap(({ paths }) => paths)).toContain('/api/account/devices');
  const renewed = { ...subscription, endpoint: `${subscription.endpoint}-new` };
  expect([(await offer(ana, renewed, 'renewal')).status, (await offer(ana, renewed, 'check')).status]).toEqual([
    204, 204,
  ]);
});

test('an old permission does not keep someone signed in who chose not to stay', async ({ app, service, ana }) => {
  const { subscription } = await service.subscribe(ana);
  await ana.must.post('/api/auth/login', { email: ana.email, password: PASSWORD, stayConnected: false });
  for (const occasion of ['check', 'renewal'])
    expect((await offer(ana, subscription, occasion)).body?.code).toBe('stay_connected_needed');
  app.clock.advance(DAY);
  expect((await ana.get('/api/auth/user')).status).toBe(401);
});

test('a one-day session that already had push, as in 0.1.0, stays connected from its next launch', async ({
  app,
  service,
  ana,
}) => {
  const session = await app.ctx.db.selectFrom('sessions').select('expiresAt').executeTakeFirst();
  const { subscription } = await service.subscribe(ana);
  await app.ctx.db.updateTable('sessions').set(session).execute();
  await offer(ana, subscription, 'check');
  app.clock.advance(29 * DAY);
  expect((await ana.get('/api/auth/user')).status).toBe(200);
});

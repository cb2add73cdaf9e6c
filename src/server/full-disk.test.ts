import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, vi } from 'vitest';
import { ROUTES } from '#contract/api.ts';
import { HOUR, MINUTE } from '#core/time/instant.ts';
import { test as base } from '#test/harness/api-test.ts';
import { directChat } from '#test/harness/chat.ts';
import { createClient } from '#test/harness/client.ts';
import { send, setEveryRouteScene } from '#test/harness/every-route.ts';
import { canFillDisk, fillDisk } from '#test/harness/full-disk.ts';
import { befriend, PASSWORD } from '#test/harness/people.ts';
import { connect } from '#test/harness/socket.ts';

const SQLITE = { DATABASE_URL: '' };
const test = base.extend({ app: async ({ start }, use) => use(await start(SQLITE)) });

describe.runIf(canFillDisk)('on a full disk', () => {
  test('every read works, but for those that make something at their first use', async ({ app }) => {
    const { roles, callOf } = await setEveryRouteScene(app);
    // By now a visit is worth recording, and it is a new day.
    app.clock.advance(20 * HOUR);
    fillDisk();
    const failures = new Set();
    for (const route of ROUTES.filter(({ method }) => method === 'GET')) {
      for (const person of [roles.owner, roles.friend, roles.admin, roles.guest]) {
        const { status } = await send(person, route, callOf(route));
        if (status >= 500) failures.add(`${status} ${route.path}`);
      }
    }
    // The push key is made at its first use too, but the scene's guest has already asked for it.
    expect([...failures].sort()).toEqual(['507 /api/invite-link', '507 /api/plan-feed']);
  });

  test('sockets open and stay open, and presence catches up once there is room', async ({ app, ana, ben, chloe }) => {
    await befriend(ana, ben);
    await befriend(ana, chloe);
    const [watching, leaving] = [await connect(ana), await connect(chloe)];
    await watching.next('user_online');
    const makeRoom = fillDisk();
    leaving.raw.close();
    const arriving = await connect(ben);
    arriving.send('viewing', { conversationId: null });
    // This node's lease runs out meanwhile.
    app.clock.advance(5 * MINUTE);
    await app.live.beat();
    expect(await arriving.take('heartbeat')).toHaveLength(1);
    expect(await watching.take('user_online')).toEqual([]);

    makeRoom();
    expect(await watching.next('user_online')).toEqual({ userId: ben.id });
    expect(await watching.next('user_offline')).toEqual({ userId: chloe.id });
    await app.live.beat();
    expect(await arriving.take('heartbeat')).toHaveLength(1);
  });

  test('the server starts and reads, refuses writes, and recovers by itself', async ({ app, start, ana, ben }) => {
    const chat = await directChat(ana, ben);
    await app.stop();
    const makeRoom = fillDisk();
    const BACKUP_DIR = join(app.ctx.config.dataDir, 'backups');
    const again = await start({ ...SQLITE, BACKUP_DIR });
    const back = { ...createClient(again.address, { cookie: ana.cookie() }), id: ana.id, cookie: ana.cookie };
    const say = () => back.post(`${chat}/messages`, { clientId: 'kept', content: 'Hello' });
    const socket = await connect(back);
    await again.jobs.drain();
    expect((await back.must.get(`${chat}/messages`)).messages).toEqual([]);
    expect((await say()).status).toBe(507);
    expect((await again.visitor().post('/api/auth/login', { email: ana.email, password: PASSWORD })).status).toBe(507);

    makeRoom();
    expect((await say()).body.seq).toBe(1);
    expect(JSON.stringify(await socket.flush())).toContain('Hello');
    const listOnline = () => again.ctx.db.selectFrom('sockets').select('userId').execute();
    await vi.waitFor(async () => expect(await listOnline()).toEqual([{ userId: ana.id }]), 30_000);
    // A backup opens the database a second time, which a start without room does not allow at first.
    await again.jobs.drain();
    expect(existsSync(BACKUP_DIR) && readdirSync(BACKUP_DIR)).toEqual([expect.stringMatching(/\.backup$/)]);
  });
});

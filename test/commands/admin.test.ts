import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '#test/harness/client.ts';
import { signUp } from '#test/harness/people.ts';
import { runCommand, startServerProcess } from '#test/harness/server-process.ts';

test('beside a running server, the command makes an admin and a reset link, and names what is wrong', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  expect(server.output()).toContain(`${server.url}/admin/claim?token=`);
  const ana = await signUp(server.url, 'Ana');
  const admin = (args, DATA_DIR = server.dataDir) => runCommand(['admin', ...args], { DATA_DIR });

  expect(await admin(['grant', 'Ana@example.org'])).toMatchObject({
    status: 0,
    stdout: 'ana@example.org is an admin.\n',
  });
  expect((await ana.get('/api/admin/usage')).status).toBe(200);
  const token = new URL((await admin(['reset-link', ana.email])).stdout).searchParams.get('token');
  await ana.must.post('/api/auth/reset-password', { token, newPassword: 'lanterns over the bridge' });
  expect(await admin(['grant', 'who@example.org'])).toMatchObject({
    status: 1,
    stderr: 'bientot: no account has the address who@example.org\n',
  });
  expect(await admin(['grant', ana.email], 'elsewhere')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('there is no database'),
  });
});

test('a link previews with its inviter’s name as text, and only with its token', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const inviter = await signUp(server.url, 'Ana', { firstName: '"><b>$&' });
  const { search } = new URL((await inviter.must.get('/api/invite-link')).url);
  const titleOf = async (path) => (await createClient(server.url).get(path)).text.match(/og:title" content="(.*?)"/)[1];
  expect(await titleOf(`/${search}`)).toBe('&#34;&#62;&#60;b&#62;$&#38; invites you to Bientôt');
  expect(await titleOf(`/${search}x`)).toBe('Bientôt: from “we should meet” to a date');
});

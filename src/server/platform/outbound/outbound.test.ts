import { expect, test } from 'vitest';
import { untilTestEnds } from '#test/harness/api-test.ts';
import { serveOnLoopback } from '#test/stand-ins/loopback.ts';
import { vetDestination } from './destination.ts';
import { createOutbound, retryAfterOf } from './outbound.ts';

const resolvingTo = (...addresses) => ({ resolve: async () => addresses, findService: async () => undefined });

/** Only judges: it opens no connection. */
const verdictOn = (url, ...addresses) =>
  vetDestination(new URL(url), [], resolvingTo(...addresses)).then(
    () => 'allowed',
    ({ fault }) => fault,
  );

test.for([
  '127.0.0.1',
  '2130706433',
  '0x7f.1',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.0.1',
  '100.64.0.1',
  '224.0.0.1',
  '[::1]',
  '[::]',
  '[::ffff:10.0.0.1]',
  '[fd00::1]',
  '[fe80::1]',
  '[64:ff9b::a00:1]',
  '[2002:a00:1::]',
])('%s is not a public address', async (host) => expect(await verdictOn(`https://${host}/`)).toBe('address_refused'));

test('a name must be served over HTTPS, at public addresses only', async () => {
  expect(await verdictOn('https://cal.example/', '93.184.216.34', '2606:2800::1')).toBe('allowed');
  expect(await verdictOn('https://cal.example/', '93.184.216.34', '10.0.0.1')).toBe('address_refused');
  expect(await verdictOn('http://cal.example/', '93.184.216.34')).toBe('not_encrypted');
  expect(await verdictOn('https://cal.example/')).toBe('unreachable');
});

async function sendTo(server, { timeout = 5000, maxBytes = 100 } = {}) {
  const host = server.host.replace('127.0.0.1', 'home.test');
  const stopping = new AbortController().signal;
  const outbound = createOutbound({ allowedHosts: [host], network: resolvingTo('127.0.0.1'), stopping, timeout });
  return outbound.send({ url: new URL(`http://${host}/`), maxBytes }).then(
    ({ status }) => status,
    ({ fault }) => fault,
  );
}

test('the connection goes to the address that was vetted, which no other resolver knows', async () => {
  expect(await sendTo(await untilTestEnds(serveOnLoopback(() => ({ body: 'hello' }))))).toBe(200);
});

test('a redirect is vetted like the first request', async () => {
  const hidden = await untilTestEnds(serveOnLoopback(() => ({})));
  const door = await untilTestEnds(serveOnLoopback(() => ({ status: 302, headers: { location: hidden.origin } })));
  expect(await sendTo(door)).toBe('address_refused');
  expect(hidden.requests).toEqual([]);
});

test('a reply is capped in size and in time', async () => {
  const endless = await untilTestEnds(serveOnLoopback((_, response) => void response.write('x'.repeat(50))));
  expect(await sendTo(endless, { maxBytes: 49 })).toBe('too_large');
  expect(await sendTo(endless, { timeout: 50 })).toBe('timed_out');
});

test.for([
  ['120', 120_000],
  ['Mon, 01 Mar 2027 10:30:00 GMT', 1_800_000],
  ['Mon, 01 Mar 2027 09:30:00 GMT', 0],
  ['-5', 0],
  ['later', 0],
  [undefined, 0],
])('a Retry-After of %s asks for a wait of %i ms', ([asked, wait]) => {
  const headers = { date: 'Mon, 01 Mar 2027 10:00:00 GMT', 'retry-after': asked };
  expect(retryAfterOf({ header: (name) => headers[name] })).toBe(wait);
});

import { expect, test } from 'vitest';
import { untilTestEnds } from '#test/harness/api-test.ts';
import { requireDigest } from '#test/stand-ins/digest.ts';
import { networkOf, serveOnLoopback } from '#test/stand-ins/loopback.ts';
import { createOutbound } from './outbound.ts';
import { passwordSignIn } from './password-sign-in.ts';

const ANA = { username: 'ana', password: 'correct horse' };
const ZOE = { username: 'Zoé "李" O\'Neil', password: 'cœur €' };

async function startServer(login, options = {}) {
  const server = await untilTestEnds(serveOnLoopback(() => ({ body: 'welcome' })));
  server.interfere(requireDigest(login, options));
  return server;
}

/** Gives a function that sends one request and gives its status. Only the first server may have the password. */
function clientOf(login, ...servers) {
  const allowedHosts = servers.map(({ host }) => host);
  const outbound = createOutbound({ allowedHosts, network: networkOf(), stopping: new AbortController().signal });
  const signIn = passwordSignIn(login, ({ origin }) => origin === servers[0].origin);
  const url = new URL('/dav/a%40b/?x=1,2', servers[0].origin);
  return () =>
    outbound.send({ url, method: 'REPORT', body: '<é/>', maxBytes: 100, signIn }).then(
      ({ status }) => status,
      ({ fault }) => fault,
    );
}

const ALGORITHMS = ['', 'MD5', 'MD5-sess', 'SHA-256', 'SHA-256-sess', 'SHA-512-256'];

test.for([
  ...ALGORITHMS.flatMap((algorithm) => ['auth', ''].map((qop) => ({ algorithm, qop }))),
  { qop: 'auth-int' },
  { qop: 'auth-int, auth' },
  { realm: 'Café "du coin", 2' },
  { others: ['Negotiate', 'Basic realm="other"', 'Digest realm="x", nonce="y", algorithm=SHA-3'] },
  { algorithm: 'SHA-256', others: ['Digest realm="x", nonce="y", algorithm=MD5'] },
  { algorithm: 'SHA-256', more: 'userhash=true', nameIn: 'hash' },
])('Digest with %j signs in, and later requests need no new challenge', async (options) => {
  const server = await startServer(ANA, options);
  const send = clientOf(ANA, server);
  expect([await send(), await send(), await send()]).toEqual([200, 200, 200]);
  expect(server.requests).toHaveLength(4);
});

test.for([
  { nameIn: 'username', requests: 3 },
  { nameIn: 'username*', more: 'charset=UTF-8', requests: 3 },
  { nameIn: 'hash', more: 'charset=UTF-8, userhash=true', requests: 3 },
  { nameIn: 'username', more: 'charset=UTF-8', requests: 4 },
  { nameIn: 'username*', requests: 4 },
])('a name that is not ASCII signs in where the server has %j', async ({ requests, ...options }) => {
  const server = await startServer(ZOE, options);
  const send = clientOf(ZOE, server);
  expect([await send(), await send()]).toEqual([200, 200]);
  expect(server.requests).toHaveLength(requests);
});

test.for([true, false])('a nonce that has run out is replaced (the server calls it stale: %s)', async (saysStale) => {
  const send = clientOf(ANA, await startServer(ANA, { usesOfNonce: 1, saysStale }));
  expect([await send(), await send(), await send()]).toEqual([200, 200, 200]);
});

test('a server that calls every nonce stale is at fault, and not the password', async () => {
  const server = await startServer(ANA, { usesOfNonce: 0 });
  expect(await clientOf(ANA, server)()).toBe('provider_error');
  expect(server.requests).toHaveLength(5);
});

test.for([
  { login: ANA, requests: 2 },
  { login: ZOE, requests: 3 },
])('a wrong password is refused after one answer for each spelling of $login.username', async ({ login, requests }) => {
  const server = await startServer(login);
  expect(await clientOf({ ...login, password: 'wrong' }, server)()).toBe(401);
  expect(server.requests).toHaveLength(requests);
});

test('a challenge from another origin is not answered', async () => {
  const stranger = await startServer(ANA);
  const home = await untilTestEnds(serveOnLoopback(() => ({ status: 302, headers: { location: stranger.origin } })));
  home.interfere(requireDigest(ANA));
  expect(await clientOf(ANA, home, stranger)()).toBe(401);
  expect(stranger.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

import { expect, test } from 'vitest';
import { untilTestEnds } from '#test/harness/api-test.ts';
import { networkOf, serveOnLoopback } from '#test/stand-ins/loopback.ts';
import { createOutbound } from './outbound.ts';

const redirect = (location, ...cookies) => ({ status: 302, headers: { location, 'set-cookie': cookies } });

/** One server stands in for every HTTPS host under `.example`. `answer` gets the host with the path, and the cookies. */
async function startWeb(answer) {
  const server = await untilTestEnds(serveOnLoopback(({ url, headers }) => answer(url.pathname, headers.cookie)));
  const network = networkOf({ ...server, standsFor: /^https:\/\/[\w.]+\.example$/ });
  const outbound = createOutbound({ allowedHosts: [server.host], network, stopping: new AbortController().signal });
  const get = (address) =>
    outbound.send({ url: new URL(address), maxBytes: 100 }).then(
      ({ bytes }) => Buffer.from(bytes).toString(),
      ({ fault }) => fault,
    );
  return { ...server, get };
}

test.for(['/feed', '/other'])('a cookie that comes with a redirect to %s lasts for that fetch alone', async (to) => {
  const web = await startWeb((_, cookie) =>
    cookie ? { body: cookie } : redirect(to, 'a=1; Expires=Fri, 01 Jan 2100 00:00:00 GMT; Secure', 'b=2; HttpOnly'),
  );
  for (const _ of [1, 2]) expect(await web.get('https://cal.example/feed')).toBe('a=1; b=2');
  expect(web.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, 'a=1; b=2', undefined, 'a=1; b=2']);
});

test.for([
  ['https://www.cal.example/in/feed', 'host=1; site=1'],
  ['https://www.cal.example/feed', 'site=1'],
  ['https://files.cal.example/in/feed', 'site=1'],
  ['https://other.example/in/feed', 'none'],
])('a redirect to %s carries the cookies %s', async ([to, expected]) => {
  const cookies = [
    'host=1',
    'site=1; Domain=cal.example; Path=/',
    'foreign=1; Domain=other.example; Path=/',
    'everyone=1; Domain=example; Path=/',
    'expired=1; Max-Age=0',
    'nonsense',
  ];
  const web = await startWeb((path, cookie = 'none') =>
    path.endsWith('/door') ? redirect(to, ...cookies) : { body: cookie },
  );
  expect(await web.get('https://www.cal.example/in/door')).toBe(expected);
});

test('a loop fails after five redirects, even if each sets a new cookie', async () => {
  let visits = 0;
  const web = await startWeb(() => redirect('/feed', `visits=${++visits}`));
  expect(await web.get('https://cal.example/feed')).toBe('redirect_loop');
  expect(visits).toBe(6);
});

test.for(['webcal', 'webcals', 'WEBCAL'])('a redirect to %s: is followed over HTTPS', async (scheme) => {
  const web = await startWeb((path) =>
    path.endsWith('/door') ? redirect(`${scheme}://Files.example/feed`) : { body: path },
  );
  expect(await web.get('https://cal.example/door')).toBe('/files.example/feed');
  expect(await web.get(`${web.origin}/door`)).toBe('/files.example/feed');
});

test('a server at home on plain HTTP can redirect to its own webcal: address, but to no other private one', async () => {
  const hidden = await untilTestEnds(serveOnLoopback(() => ({})));
  const web = await startWeb((path) =>
    path === '/feed' ? { body: 'feed' } : redirect(`webcal://${path === '/own' ? web.host : hidden.host}/feed`),
  );
  expect(await web.get(`${web.origin}/own`)).toBe('feed');
  expect(await web.get(`${web.origin}/other`)).toBe('address_refused');
  expect(hidden.requests).toEqual([]);
});

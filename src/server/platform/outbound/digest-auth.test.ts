import { expect, test } from 'vitest';
import { chooseDigestChallenge, digestAuthorization } from './digest-auth.ts';

const RFC_7616 = {
  password: 'Circle of Life',
  clientNonce: 'f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ',
  challenge:
    'realm="http-auth@example.org", qop="auth, auth-int", nonce="7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v"',
};
const RFC_2617 = {
  password: 'Circle Of Life',
  clientNonce: '0a4f113b',
  challenge: 'realm="testrealm@host.com", qop="auth,auth-int", nonce="dcd98b7102dd2f0e8b11d0f600bfb0c093"',
};

test.for([
  { ...RFC_2617, algorithm: 'MD5', response: '6629fae49393a05397450978507c4ef1' },
  { ...RFC_7616, algorithm: 'MD5', response: '8ca523f5e9506fed4657c9700eebdbec' },
  { ...RFC_7616, algorithm: 'SHA-256', response: '753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1' },
])("the RFC's example in $algorithm gives $response", ({ password, clientNonce, challenge, algorithm, response }) => {
  const chosen = chooseDigestChallenge(`Digest ${challenge}, algorithm=${algorithm}`);
  const use = { method: 'GET', uri: '/dir/index.html', count: 1, clientNonce, escapesName: false };
  expect(digestAuthorization({ username: 'Mufasa', password }, chosen, use)).toContain(`response="${response}"`);
});

test.for([
  ['Negotiate, NTLM abc==, digest Realm = "a, Digest nonce=\\"x\\"", NONCE=b, Basic realm="c"', 'b'],
  ['Digest realm="a", nonce="weak", Digest realm="a", algorithm="sha-256", nonce="strong"', 'strong'],
  ['Digest algorithm=SHA-3, nonce="unknown", Digest qop="auth-conf", nonce="other", Digest nonce="known"', 'known'],
  ['Basic realm="Digest nonce=x"', undefined],
  ['Digest realm="no nonce"', undefined],
])('of the challenges in %s, the one that is answered has the nonce %s', ([header, nonce]) =>
  expect(chooseDigestChallenge(header)?.nonce).toBe(nonce),
);

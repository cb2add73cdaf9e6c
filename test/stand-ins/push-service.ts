import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, randomUUID, verify } from 'node:crypto';
import { serveOnLoopback } from './loopback.ts';

const ORIGIN = 'https://fcm.googleapis.com';
const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** Decrypts a push as a browser does, by RFC 8291. */
function decrypt({ keys, auth }, body) {
  const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), keys.getPublicKey(), senderKey]);
  const secret = derive(keys.computeSecret(senderKey), auth, info, 32);
  const [key, nonce] = [
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ];
  const decipher = createDecipheriv('aes-128-gcm', key, nonce).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** Checks a push's signature by RFC 8292, against the key that the browser subscribed with. */
function isSignedWith(publicKey, authorization) {
  const [, signed, signature, sentKey] = authorization.match(/^vapid t=(.+)\.(.+), k=(.+)$/);
  const [x, y] = [1, 33].map((at) => Buffer.from(publicKey, 'base64url').toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url'));
  const hoursLeft = (exp - Date.now() / 1000) / 3600;
  const hasGoodClaims =
    aud === ORIGIN && hoursLeft > 0 && hoursLeft < 24 && /^(mailto|https):(?!.*localhost)/.test(sub);
  const isGenuine = verify(
    'sha256',
    Buffer.from(signed),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return hasGoodClaims && isGenuine && sentKey === publicKey;
}

/** A push service, and the browsers behind it. */
export async function startPushService() {
  const browsers = new Map();
  const server = await serveOnLoopback(({ url, headers, bytes }) => {
    const browser = browsers.get(url.pathname.split('/').at(-1));
    if (!browser) return { status: 410 };
    if (!(headers.ttl > 0) || headers['content-encoding'] !== 'aes128gcm') return { status: 400 };
    if (bytes.length > 4096) return { status: 413 };
    if (!isSignedWith(browser.serverKey, headers.authorization)) return { status: 403 };
    browser.inbox.push(decrypt(browser, bytes));
    return { status: 201 };
  });

  /** A browser that has subscribed with this server's key, and has yet to tell the server. */
  function openBrowser(serverKey) {
    const [id, keys, auth, inbox] = [randomUUID(), createECDH('prime256v1'), randomBytes(16), []];
    const subscription = {
      endpoint: `${ORIGIN}/fcm/send/${id}`,
      keys: { p256dh: keys.generateKeys('base64url'), auth: auth.toString('base64url') },
    };
    browsers.set(id, { keys, auth, serverKey, inbox });
    return { subscription, take: () => inbox.splice(0), uninstall: () => browsers.delete(id) };
  }

  return {
    ...server,
    openBrowser,
    standsFor: /^https:\/\/fcm\.googleapis\.com$/,
    /** Subscribes a person's browser. */
    async subscribe(person) {
      const browser = openBrowser((await person.must.get('/api/notifications/push-key')).publicKey);
      await person.must.post('/api/notifications/subscribe', browser.subscription);
      return browser;
    },
  };
}

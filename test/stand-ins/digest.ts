import { createHash, randomUUID } from 'node:crypto';

const HASHES = { MD5: 'md5', 'SHA-256': 'sha256', 'SHA-512-256': 'sha512-256' };
const OPAQUE = 'df58bdff8cf60599';

function fieldsOf(authorization = '') {
  const text = Buffer.from(authorization, 'latin1').toString();
  const fields = [...text.matchAll(/([\w*]+)=(?:"((?:[^"\\]|\\.)*)"|([^\s,]+))/g)];
  return Object.fromEntries(fields.map(([, name, quoted, bare]) => [name, bare ?? quoted.replace(/\\(.)/g, '$1')]));
}

/**
 * Digest sign-in for a stand-in's `interfere`. It refuses a request that is not signed in, and lets any other through.
 * With no options it is Baïkal's: MD5, `qop="auth"`, and the name as raw UTF-8.
 */
export function requireDigest(
  { username, password },
  { algorithm = '', qop = 'auth', realm = 'BaikalDAV', more = '', others = [], nameIn = 'username', ...nonces } = {},
) {
  const { usesOfNonce = Infinity, saysStale = true } = nonces;
  const countsByNonce = new Map();
  const hash = (...parts) =>
    createHash(HASHES[algorithm.replace('-sess', '') || 'MD5'])
      .update(parts.join(':'))
      .digest('hex');

  function challenge(isStale = false) {
    const nonce = randomUUID();
    countsByNonce.set(nonce, []);
    const fields = [
      `realm=${JSON.stringify(realm)}`,
      qop && `qop="${qop}"`,
      `nonce="${nonce}"`,
      `opaque="${OPAQUE}"`,
      algorithm && `algorithm=${algorithm}`,
      isStale && 'stale=TRUE',
      more,
    ];
    const offer = Buffer.from(`Digest ${fields.filter(Boolean).join(',')}`).toString('latin1');
    return { status: 401, headers: { 'www-authenticate': [...others, offer] } };
  }

  function namesUser(given) {
    if (nameIn === 'hash') return given.userhash === 'true' && given.username === hash(username, realm);
    if (nameIn === 'username*') return decodeURIComponent(given['username*'] ?? '') === `UTF-8''${username}`;
    return given.username === username;
  }

  function expectedResponse({ nonce, nc, cnonce, qop: chosen }, { method, url, text }) {
    const secret = hash(username, realm, password);
    const key = algorithm.endsWith('-sess') ? hash(secret, nonce, cnonce) : secret;
    const target = hash(method, url.pathname + url.search, ...(chosen === 'auth-int' ? [hash(text)] : []));
    return qop ? hash(key, nonce, nc, cnonce, chosen, target) : hash(key, nonce, target);
  }

  return (request) => {
    const given = fieldsOf(request.headers.authorization);
    const counts = countsByNonce.get(given.nonce);
    const isWellFormed = given.opaque === OPAQUE && given.uri === request.url.pathname + request.url.search;
    if (!counts || !isWellFormed || !namesUser(given) || (qop && counts.includes(given.nc))) return challenge();
    if (given.response !== expectedResponse(given, request)) return challenge();
    return counts.push(given.nc) > usesOfNonce ? challenge(saysStale) : undefined;
  };
}

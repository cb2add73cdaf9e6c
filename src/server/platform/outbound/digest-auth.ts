// Digest sign-in, as RFC 7616 and the older RFC 2617 describe it. Node gives and takes a header as a string with one
// character for each byte, so all the text that is hashed or sent here is in that form.
import { createHash } from 'node:crypto';

/** Node's names for the algorithms, from the strongest to the weakest. */
const HASHES = { 'SHA-512-256': 'sha512-256', 'SHA-256': 'sha256', MD5: 'md5' };

export interface Credentials {
  username: string;
  password: string;
}

export interface DigestChallenge {
  realm: string;
  nonce: string;
  opaque?: string;
  /** As the server spells it. It is absent when the server leaves it to be MD5. */
  algorithm?: string;
  hash: string;
  /** Absent for the oldest servers, which take neither a counter nor a nonce of ours. */
  qop?: 'auth' | 'auth-int';
  /** The server says that the password was right, and that only the nonce was too old. */
  isStale: boolean;
  takesHashedName: boolean;
  takesUnicode: boolean;
}

interface DigestUse {
  method: string;
  /** The path and the query. */
  uri: string;
  body?: string | Uint8Array;
  /** How many requests have used this challenge's nonce, including this one. */
  count: number;
  clientNonce: string;
  /** Sends a name that is not ASCII in RFC 7616's `username*`. Older servers know only its raw bytes in `username`. */
  escapesName: boolean;
}

/** The strongest Digest challenge in a `WWW-Authenticate` header that we can answer. */
export function chooseDigestChallenge(header: string): DigestChallenge | undefined {
  const offers = parseChallenges(header).filter(({ scheme }) => scheme === 'digest');
  return Object.entries(HASHES).flatMap(([name, hash]) =>
    offers
      .filter(({ parameters }) => (parameters.get('algorithm') ?? 'MD5').toUpperCase().replace(/-SESS$/, '') === name)
      .flatMap(({ parameters }) => readChallenge(parameters, hash) ?? []),
  )[0];
}

function readChallenge(parameters: Map<string, string>, hash: string): DigestChallenge | undefined {
  const word = (name: string) => parameters.get(name)?.toLowerCase();
  const nonce = parameters.get('nonce');
  const offered = word('qop')?.match(/[\w-]+/g);
  const qop = (['auth', 'auth-int'] as const).find((known) => offered?.includes(known));
  if (nonce === undefined || (offered && !qop)) return undefined;
  return {
    realm: parameters.get('realm') ?? '',
    nonce,
    opaque: parameters.get('opaque'),
    algorithm: parameters.get('algorithm'),
    hash,
    qop,
    isStale: word('stale') === 'true',
    takesHashedName: word('userhash') === 'true',
    takesUnicode: word('charset') === 'utf-8',
  };
}

/** Whether the name has two spellings in the header, of which a server may know only one. */
export function hasEscapedSpelling(username: string, { takesHashedName }: DigestChallenge): boolean {
  return !takesHashedName && /\P{ASCII}/u.test(username);
}

export function digestAuthorization(credentials: Credentials, challenge: DigestChallenge, use: DigestUse): string {
  const { realm, nonce, opaque, algorithm, qop } = challenge;
  const { method, uri, body = '', clientNonce } = use;
  const asBytes = (text: string) =>
    Buffer.from(challenge.takesUnicode ? text.normalize('NFC') : text).toString('latin1');
  const hashOf = (bytes: string | Uint8Array) => createHash(challenge.hash).update(bytes).digest('hex');
  const digest = (...parts: string[]) => hashOf(Buffer.from(parts.join(':'), 'latin1'));

  const name = asBytes(credentials.username);
  const count = use.count.toString(16).padStart(8, '0');
  const isSession = /-sess$/i.test(algorithm ?? '');
  const secret = digest(name, realm, asBytes(credentials.password));
  const key = isSession ? digest(secret, nonce, clientNonce) : secret;
  const target = qop === 'auth-int' ? digest(method, uri, hashOf(body)) : digest(method, uri);
  const response = qop ? digest(key, nonce, count, clientNonce, qop, target) : digest(key, nonce, target);

  const fields = [
    use.escapesName && hasEscapedSpelling(credentials.username, challenge)
      ? `username*=UTF-8''${name.replace(/[^\w.-]/g, percentEncoded)}`
      : quoted('username', challenge.takesHashedName ? digest(name, realm) : name),
    quoted('realm', realm),
    quoted('nonce', nonce),
    quoted('uri', uri),
    quoted('response', response),
    algorithm && `algorithm=${algorithm}`,
    qop && `qop=${qop}, nc=${count}`,
    (qop || isSession) && quoted('cnonce', clientNonce),
    opaque !== undefined && quoted('opaque', opaque),
    challenge.takesHashedName && 'userhash=true',
  ];
  return `Digest ${fields.filter((field) => field).join(', ')}`;
}

const quoted = (name: string, value: string) => `${name}="${value.replace(/["\\]/g, '\\$&')}"`;

const percentEncoded = (byte: string) => `%${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`;

/** One way to sign in that a server offers. The scheme and the names of the parameters are in lower case. */
interface Challenge {
  scheme: string;
  parameters: Map<string, string>;
}

/** Matches either a parameter with its quoted or bare value, or a lone word. */
const PART = /([^\s,="]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/g;

/**
 * Reads a `WWW-Authenticate` header (RFC 9110). Commas separate both the challenges and their parameters, so it is a
 * word with no value that begins the next challenge.
 */
function parseChallenges(header: string): Challenge[] {
  const challenges: Challenge[] = [];
  for (const [, name = '', quoted, bare] of header.matchAll(PART)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
    if (value === undefined) challenges.push({ scheme: name.toLowerCase(), parameters: new Map() });
    else challenges.at(-1)?.parameters.set(name.toLowerCase(), value);
  }
  return challenges;
}

import { randomBytes } from 'node:crypto';
import {
  type Credentials,
  chooseDigestChallenge,
  type DigestChallenge,
  digestAuthorization,
  hasEscapedSpelling,
} from './digest-auth.ts';
import type { SignIn } from './outbound.ts';
import { OutboundError } from './outbound-error.ts';

const MAX_STALE_NONCES = 3;

export function basicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

/** What a server that asks for Digest last told us, and how we answer it. */
interface DigestSession {
  challenge: DigestChallenge;
  count: number;
  /** Kept for as long as the challenge, because the `-sess` algorithms make their key from the first one. */
  clientNonce: string;
  escapesName: boolean;
}

/**
 * Signs requests in with a password, at the addresses that `mayHavePassword` accepts. It starts with Basic, which most
 * servers want, and changes to Digest for an origin that asks for it. Later requests reuse that origin's challenge.
 */
export function passwordSignIn(credentials: Credentials, mayHavePassword: (url: URL) => boolean): SignIn {
  const sessions = new Map<string, DigestSession>();

  return async ({ url, method, body }, send) => {
    if (!mayHavePassword(url)) return send(undefined);

    function sendDigest(session: DigestSession) {
      session.count++;
      const use = { ...session, method, body, uri: url.pathname + url.search };
      return send(digestAuthorization(credentials, session.challenge, use));
    }

    const known = sessions.get(url.origin);
    let answer = await (known
      ? sendDigest(known)
      : send(basicAuthorization(credentials.username, credentials.password)));
    const attempts: DigestSession[] = [];
    while (answer.status === 401) {
      const challenge = chooseDigestChallenge(answer.header('www-authenticate') ?? '');
      const next = challenge && nextAttempt(credentials, challenge, attempts, known);
      if (!next) break;
      attempts.push(next);
      sessions.set(url.origin, next);
      answer = await sendDigest(next);
    }
    return answer;
  };
}

/**
 * A new challenge is always answered once, since many servers retire a nonce without calling it stale. After that a
 * refusal means a wrong password, and more attempts might lock the account.
 */
function nextAttempt(
  { username }: Credentials,
  challenge: DigestChallenge,
  attempts: DigestSession[],
  known: DigestSession | undefined,
): DigestSession | undefined {
  const session = { challenge, count: 0, clientNonce: randomBytes(16).toString('hex') };
  const last = attempts.at(-1);
  if (!last) return { ...session, escapesName: known?.escapesName ?? challenge.takesUnicode };
  if (challenge.isStale) {
    // The password is not at fault here, so its owner must not be asked for another.
    if (attempts.length > MAX_STALE_NONCES) throw new OutboundError('provider_error');
    return { ...session, escapesName: last.escapesName };
  }
  const hasUntriedSpelling =
    hasEscapedSpelling(username, challenge) && attempts.every(({ escapesName }) => escapesName === last.escapesName);
  return hasUntriedSpelling ? { ...session, escapesName: !last.escapesName } : undefined;
}

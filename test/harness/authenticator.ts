import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';

const FLAGS = { present: 1, verified: 4, synced: 8 + 16, hasKey: 64 };

const sha256 = (data) => createHash('sha256').update(data).digest();
const text = (bytes) => Buffer.from(bytes).toString('base64url');

function coseKeyOf(publicKey) {
  const { x, y } = publicKey.export({ format: 'jwk' });
  const fields = { 1: 2, 3: -7, '-1': 1, '-2': Buffer.from(x, 'base64url'), '-3': Buffer.from(y, 'base64url') };
  return isoCBOR.encode(new Map(Object.entries(fields).map(([label, value]) => [Number(label), value])));
}

/**
 * A device that holds one passkey, and the browser around it. Each call takes changes, with which a test makes it
 * misbehave. With `counts: false` its counter stays at 0, as that of a synced passkey does.
 */
export function createAuthenticator({ ctx: { config } }, { counts = true, model = '0'.repeat(32) } = {}) {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const own = { id: text(randomBytes(16)), origin: config.publicUrl, isVerified: true, userHandle: undefined };
  let uses = 0;

  function begin(type, options, changes) {
    const state = { ...own, rpId: options.rpId ?? options.rp.id, counter: counts ? ++uses : 0, ...changes };
    const clientData = JSON.stringify({ type, challenge: options.challenge, origin: state.origin });
    const head = Buffer.concat([sha256(state.rpId), Buffer.alloc(5)]);
    head[32] = FLAGS.present + (state.isVerified ? FLAGS.verified : 0) + (counts ? 0 : FLAGS.synced);
    head.writeUInt32BE(state.counter, 33);
    return { ...state, clientData, head };
  }

  return {
    id: own.id,
    create(options, { fmt = 'none', attStmt = new Map(), ...changes } = {}) {
      own.userHandle = options.user.id;
      const { id, clientData, head } = begin('webauthn.create', options, changes);
      head[32] += FLAGS.hasKey;
      const [rawId, rawModel] = [Buffer.from(id, 'base64url'), Buffer.from(model.replaceAll('-', ''), 'hex')];
      const authData = Buffer.concat([head, rawModel, Buffer.from([0, rawId.length]), rawId, coseKeyOf(publicKey)]);
      const attestationObject = text(isoCBOR.encode(new Map(Object.entries({ fmt, attStmt, authData }))));
      return { id, response: { clientDataJSON: text(clientData), attestationObject, transports: ['internal'] } };
    },
    get(options, changes = {}) {
      const { id, clientData, head, userHandle } = begin('webauthn.get', options, changes);
      const signature = text(sign('sha256', Buffer.concat([head, sha256(clientData)]), privateKey));
      const response = { clientDataJSON: text(clientData), authenticatorData: text(head), signature, userHandle };
      return { id, response };
    },
  };
}

/** The person must have just signed in, or confirmed. */
export async function addPasskey(app, person, device = createAuthenticator(app)) {
  const credential = device.create(await person.must.post('/api/account/passkeys/options'));
  const passkey = await person.must.post('/api/account/passkeys', { credential });
  return { ...passkey, device, path: `/api/account/passkeys/${passkey.id}` };
}

export async function confirmWith(person, device, changes = {}) {
  const credential = device.get(await person.must.post('/api/account/confirmation/options'), changes);
  return person.post('/api/account/confirmation', { credential });
}

export async function signInWith(visitor, device, changes = {}) {
  const credential = device.get(await visitor.must.post('/api/auth/passkey/login/options'), changes);
  return visitor.post('/api/auth/passkey/login', { credential });
}

/** Makes an account whose only way in is the passkey on its `device`. */
export async function signUpWithPasskey(app, newcomer = { email: 'tom@example.org' }) {
  const [client, device] = [app.visitor(), createAuthenticator(app)];
  const credential = device.create(await client.must.post('/api/auth/passkey/register/options', newcomer));
  return { ...client, ...(await client.must.post('/api/auth/passkey/register', { ...newcomer, credential })), device };
}

import { createHash, generateKeyPairSync, randomBytes } from 'node:crypto';
import { SignJWT } from 'jose';
import { serveOnLoopback } from './loopback.ts';

const CLIENT = { id: 'bientot-1.app', secret: 'a_secret~1' };
const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

/** What each service is reported to put in its ID token and in its userinfo, beside `sub`. */
const SERVICES = {
  okta: (email) => ({
    issuer: 'https://club.okta.example/oauth2/default',
    token: { email },
    userinfo: { email, email_verified: true, given_name: 'Ève' },
  }),
  entra: (email) => ({
    issuer: 'https://login.entra.example/tenant-1/v2.0',
    token: { email, preferred_username: 'eve@tenant.example' },
    userinfo: { email, given_name: 'Ève' },
    codeLength: 2400,
  }),
  authentik: (email) => ({
    issuer: 'https://authentik.example/application/o/bientot/',
    token: { email, email_verified: false, given_name: 'Ève' },
    userinfo: { email, email_verified: false, given_name: 'Ève' },
  }),
};

/** A sign-in provider at which one person is signed in. A test may change `sub`, `token`, `userinfo` and `metadata`. */
export async function startSignInProvider(service, email = 'eve@example.org') {
  const { issuer, codeLength = 40, ...claims } = SERVICES[service](email);
  const base = issuer.replace(/\/$/, '');
  const person = { sub: 'one', ...claims };
  const metadata = {
    issuer,
    authorization_endpoint: `${base}/authorize`,
    token_endpoint: `${base}/token`,
    userinfo_endpoint: `${base}/userinfo`,
    jwks_uri: `${base}/keys`,
    token_endpoint_auth_methods_supported: ['client_secret_post', 'client_secret_basic'],
  };
  const codes = new Map();
  const accessToken = randomBytes(20).toString('hex');

  /** It does not unescape the name and password of Basic, and takes only the last method that it lists. */
  function isClient(authorization, form) {
    return metadata.token_endpoint_auth_methods_supported.at(-1) === 'client_secret_basic'
      ? authorization === `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}`
      : form.get('client_id') === CLIENT.id && form.get('client_secret') === CLIENT.secret;
  }

  async function grantTokens({ headers, text }) {
    const form = new URLSearchParams(text);
    if (!isClient(headers.authorization, form)) return { status: 401, body: { error: 'invalid_client' } };
    const asked = codes.get(form.get('code'));
    codes.delete(form.get('code'));
    const challenge = createHash('sha256').update(form.get('code_verifier')).digest('base64url');
    if (asked?.code_challenge !== challenge || asked.redirect_uri !== form.get('redirect_uri'))
      return { status: 400, body: { error: 'invalid_grant' } };
    const id_token = await new SignJWT({
      iss: issuer,
      aud: CLIENT.id,
      sub: person.sub,
      nonce: asked.nonce,
      ...person.token,
    })
      .setProtectedHeader({ alg: 'RS256' })
      .setIssuedAt()
      .setExpirationTime('1h')
      .sign(privateKey);
    return { body: { token_type: 'Bearer', access_token: accessToken, id_token } };
  }

  const endpoints = {
    'openid-configuration': () => ({ body: metadata }),
    keys: () => ({ body: { keys: [publicKey.export({ format: 'jwk' })] } }),
    token: grantTokens,
    userinfo: ({ headers }) =>
      headers.authorization === `Bearer ${accessToken}`
        ? { body: { sub: person.sub, ...person.userinfo } }
        : { status: 401 },
  };
  const server = await serveOnLoopback((request) => endpoints[request.url.pathname.split('/').at(-1)](request));

  return Object.assign(person, server, {
    metadata,
    accessToken,
    standsFor: { test: (origin) => origin === new URL(issuer).origin },
    // Operators often leave out the final slash of an issuer.
    settings: { OIDC_ISSUER: base, OIDC_CLIENT_ID: CLIENT.id, OIDC_CLIENT_SECRET: CLIENT.secret },
    /** What the provider does with a browser that is sent to it. Gives the path at which the app is called back. */
    visit(address) {
      const asked = Object.fromEntries(new URL(address).searchParams);
      const code = randomBytes(codeLength / 2).toString('hex');
      codes.set(code, asked);
      return `${new URL(asked.redirect_uri).pathname}?${new URLSearchParams({ code, state: asked.state })}`;
    },
  });
}

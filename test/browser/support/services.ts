import { freePort } from '#test/harness/free-port.mjs';
import { startMailServer } from '#test/harness/mail.ts';
import { startOidcProvider } from '#test/harness/oidc.ts';
import { startServerProcess } from '#test/harness/server-process.ts';
import { test as base } from './fixtures.ts';

const OPERATOR = {
  OPERATOR_NAME: 'Club des Amis',
  OPERATOR_EMAIL: 'club@example.org',
  OPERATOR_ADDRESS: '1 rue du Parc, Lyon',
};

/** A server with all that an operator can add: a name, mail and a sign-in provider. */
export const test = base.extend({
  server: [
    async ({ browserName: _ }, use) => {
      const PORT = `${await freePort()}`;
      const mail = await startMailServer();
      const oidc = await startOidcProvider(`http://localhost:${PORT}`);
      const server = await startServerProcess({ settings: { PORT, ...OPERATOR, ...mail.settings, ...oidc.settings } });
      await use({ ...server, mail, oidc });
      for (const started of [server, mail, oidc]) await started.stop();
    },
    { scope: 'worker' },
  ],
});

/** Browsers trust `localhost` as they do HTTPS, so plain HTTP needs another name for the test's own server. */
export const HOST = 'bientot.test';

const ARGS = [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'];

export const ON_PLAIN_HTTP = {
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, ...ARGS] }),
    { scope: 'worker' },
  ],
};

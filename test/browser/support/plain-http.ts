import config from '../../../playwright.config.ts';

/** Browsers trust `localhost` as they do HTTPS, so plain HTTP needs another name for the test's own server. */
export const HOST = 'bientot.test';

const { launchOptions } = config.use;

export const ON_PLAIN_HTTP = {
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
  },
};

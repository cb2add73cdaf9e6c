import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Bidi from 'selenium-webdriver/bidi/index.js';
import { PROGRAMS } from '#scripts/programs.mjs';
import { freePort } from '#test/harness/free-port.mjs';
import { waitForOutput } from '#test/harness/wait-for-output.ts';
import type { Engine, Setup } from './engine.ts';
import { startProgram } from './program.ts';

/** These keep Firefox off the network. It turns off more by itself under automation, but only after it has started. */
const PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  // A service that this list misses can't look up its host.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'ui.prefersReducedMotion': 1,
  // Spare processes would start in the background, and never be used.
  'dom.ipc.processPrelaunch.enabled': false,
  // WebKitGTK has no passkeys either, so both are asked for a password on every machine.
  'security.webauth.webauthn': false,
  // Otherwise a machine with no route to the outside would tell the page that it is offline.
  'network.manage-offline-status': false,
};

/** Debian has no geckodriver, so we connect to the WebDriver BiDi port that Firefox opens itself. */
export async function startFirefox({ home, timeZone, width, height }: Setup): Promise<Engine> {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(home, 'user.js'), lines.join('\n'));
  const port = await freePort();
  const args = ['--headless', '--no-remote', '--profile', home, `--remote-debugging-port=${port}`, 'about:blank'];
  const program = startProgram(PROGRAMS.firefox, args, {
    HOME: home,
    TZ: timeZone,
    MOZ_CRASHREPORTER_DISABLE: '1',
    // Without this, a released Firefox ignores `services.settings.server`.
    MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
  });
  await waitForOutput(program, 'WebDriver BiDi listening');

  const bidi = new Bidi(`ws://127.0.0.1:${port}/session`);
  async function send(method: string, params = {}) {
    const { result, error, message } = await bidi.send({ method, params });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }
  await send('session.new', { capabilities: { alwaysMatch: { unhandledPromptBehavior: { default: 'accept' } } } });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width, height } });

  async function evaluate(expression: string) {
    const reply = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
    if (reply.type === 'exception') throw new Error(reply.exceptionDetails.text);
    return reply.result;
  }

  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    async run(script, ...args) {
      const call = `(${script})(...${JSON.stringify(args)})`;
      const { value } = await evaluate(`Promise.resolve(${call}).then((result) => JSON.stringify(result ?? null))`);
      return JSON.parse(value);
    },
    perform: (source) => send('input.performActions', { context, actions: [source] }),
    async chooseFile(selector, path) {
      const { sharedId } = await evaluate(`document.querySelector(${JSON.stringify(selector)})`);
      await send('input.setFiles', { context, element: { sharedId }, files: [path] });
    },
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
  };
}

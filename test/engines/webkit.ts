import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { Command, Name } from 'selenium-webdriver/lib/command.js';
import { findProgram, PROGRAMS } from '#scripts/programs.mjs';
import { freePort } from '#test/harness/free-port.mjs';
import type { Engine, Setup } from './engine.ts';
import { startProgram } from './program.ts';

const DEADLINE = 30_000;

/** MiniBrowser can't run without a screen. Xvfb picks a free display for one, and prints its number once it is ready. */
async function startScreen() {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1200x24'];
  const [number] = await once(createInterface(startProgram(PROGRAMS.xvfb, args).stdout), 'line');
  return `:${number}`;
}

function configureGtk(home: string) {
  const folder = join(home, '.config/gtk-3.0');
  mkdirSync(folder, { recursive: true });
  // This asks pages for reduced motion, as in the other browser tests.
  writeFileSync(join(folder, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  // At its usual size, the toolbar keeps the window wider than a phone.
  writeFileSync(join(folder, 'gtk.css'), 'button, entry, toolbar, toolitem { min-width: 0; padding: 0; margin: 0 }');
}

export async function startWebKit({ home, timeZone, width, height }: Setup): Promise<Engine> {
  configureGtk(home);
  const display = await startScreen();
  const port = await freePort();
  startProgram(PROGRAMS.webKitDriver, [`--port=${port}`], {
    HOME: home,
    TZ: timeZone,
    DISPLAY: display,
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
    // Otherwise WebKit paints through an imitated graphics card, which is far slower.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  });

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, DEADLINE);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({
      browserName: 'MiniBrowser',
      unhandledPromptBehavior: 'accept',
      'webkitgtk:browserOptions': {
        binary: findProgram(PROGRAMS.miniBrowser),
        args: ['--automation'],
      },
    })
    .build();
  await driver.manage().window().setRect({ width, height });

  // The library sets no deadline of its own, so a browser that hangs would hang the whole run.
  const inTime = (command) => driver.wait(command, DEADLINE);
  return {
    open: (address) => inTime(driver.get(address)),
    reload: () => inTime(driver.navigate().refresh()),
    run: (script, ...args) => inTime(driver.executeScript(script, ...args)),
    perform: (source) => inTime(driver.execute(new Command(Name.ACTIONS).setParameter('actions', [source]))),
    chooseFile: (selector, path) => inTime(driver.findElement(By.css(selector)).sendKeys(path)),
    screenshot: () => inTime(driver.takeScreenshot()),
  };
}

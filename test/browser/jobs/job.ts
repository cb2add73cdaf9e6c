import { basename } from 'node:path';
import { expect } from '@playwright/test';
import { activate, chooseOption, reach } from './keyboard.ts';
import { textsIn } from './texts.ts';

const SEATS = [
  {
    name: 'on a phone, in French',
    language: 'fr',
    byKeyboard: false,
    options: { locale: 'fr-FR', viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
  },
  {
    name: 'on a desktop, in English, by keyboard alone',
    language: 'en',
    byKeyboard: true,
    options: { locale: 'en-GB', viewport: { width: 1280, height: 800 } },
  },
];

/** Someone in front of `page`. A tap is one control pressed, or one field filled. */
function person(page, t, byKeyboard, beforeStep) {
  const counted = (act) => async (control, value?) => {
    await expect(control).toBeEnabled();
    await beforeStep(page);
    self.taps++;
    await act(control, value);
  };
  const named =
    (role) =>
    (key, values?, scope = page) =>
      scope.getByRole(role, { name: t(key, values), exact: true });
  const self = {
    page,
    t,
    taps: 0,
    /** How many of the taps were fields. */
    fields: 0,
    button: named('button'),
    link: named('link'),
    card: named('region'),
    field: (key, scope = page) => scope.getByLabel(t(key), { exact: true }),
    text: (key, values?, scope = page) => scope.getByText(t(key, values)),
    look: () => beforeStep(page),
    press: counted((control) => (byKeyboard ? activate(control) : control.tap())),
    choose: counted((select, value) => (byKeyboard ? chooseOption(select, value) : select.selectOption(value))),
    fill: counted(async (field, value) => {
      self.fields++;
      if (byKeyboard) await reach(field);
      await field.fill(value);
    }),
    upload: counted(async (control, file) => {
      const chooser = page.waitForEvent('filechooser');
      await (byKeyboard ? activate(control) : control.tap());
      await (await chooser).setFiles(file);
    }),
  };
  return self;
}

/**
 * Declares a job that is done through the interface, once in each seat. `sit(options)` seats one more person.
 * With `SHOTS` set to a folder, a screenshot is saved there before every step.
 */
export function job(test, title, steps, seats = SEATS) {
  for (const { name, language, byKeyboard, options } of seats) {
    test(`${title}, ${name}`, async ({ otherBrowser, server }, { titlePath: [file] }) => {
      test.slow();
      const t = await textsIn(language);
      const prefix = `${process.env.SHOTS}/${basename(file, '.spec.ts')}-${language}`;
      let step = 0;
      const shoot = async (page) => {
        if (!process.env.SHOTS) return;
        await expect(page.locator('.animate-pulse')).toHaveCount(0);
        await page.screenshot({ path: `${prefix}-${String(++step).padStart(2, '0')}.png` });
      };
      // The header gives the seat's language to an account that is made through the API.
      const seat = { ...options, extraHTTPHeaders: { 'accept-language': options.locale } };
      const sit = async (own = {}) => person(await otherBrowser({ ...seat, ...own }), t, byKeyboard, shoot);
      await steps({ sit, server, language, byKeyboard });
    });
  }
}

/** For a job with so many people that doing it twice would take too long. */
export const phoneJob = (test, title, steps) => job(test, title, steps, SEATS.slice(0, 1));

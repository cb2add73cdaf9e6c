import { expect } from '@playwright/test';
import { startMailServer } from '#test/harness/mail.ts';
import { startRadicale } from '#test/harness/radicale.ts';
import { CREATING_FORMS } from './support/forms/creating.ts';
import { EDITING_FORMS } from './support/forms/editing.ts';
import { ONE_STEP_FORMS } from './support/forms/one-step.ts';
import { serving } from './support/providers.ts';
import {
  complaints,
  doubleTap,
  expectStored,
  inDoubt,
  openStale,
  tapWrites,
  test,
  unsavedMark,
} from './support/saving.ts';
import { button } from './support/steps.ts';

const conflict = (page) => page.getByRole('alert').filter({ hasText: 'Changed somewhere else while you were editing' });

/** The write hangs until the page has said so. Then it is carried out, and both its reply and its retry's are lost. */
async function saveUnheard(page, form) {
  const line = await tapWrites(page, form.path);
  line.fate = 'hang';
  await form.save(page).click();
  await expect(unsavedMark(page)).toBeVisible();
  await line.release('lose reply');
  await expect(inDoubt(page)).toBeVisible();
  await expect(unsavedMark(page)).toBeHidden();
  return line;
}

for (const [name, form] of Object.entries(EDITING_FORMS)) {
  const { mine, theirs, fields } = form;
  const [field, otherField] = fields;

  test.describe(`editing the ${name}`, () => {
    test('follows the server until it is touched, and can then give way to the other version', async ({
      page,
      world,
    }) => {
      const thing = await form.make?.(world);
      await form.open(world, thing);
      await expect(field(page)).toBeVisible();
      await form.write(world, thing, 0, mine);
      await expect(field(page)).toHaveValue(mine);

      await field(page).fill(theirs.replace(/^./, '0'));
      await form.write(world, thing, 0, theirs);
      await button(conflict(page), 'Use the other version').click();
      await expect(conflict(page)).toBeHidden();
      if (name !== 'message') await expect(field(page)).toHaveValue(theirs);
      expect((await form.read(world, thing))[0]).toBe(theirs);
    });

    test('on a stale page says that there is a conflict, and overwrites only when told to', async ({ page, world }) => {
      const thing = await form.make?.(world);
      await openStale(page, () => form.open(world, thing));
      await field(page).fill(mine);
      await form.write(world, thing, 0, theirs);
      await form.save(page).click();
      await expect(conflict(page)).toBeVisible();
      await expect(field(page)).toHaveValue(mine);
      expect((await form.read(world, thing))[0]).toBe(theirs);
      await button(conflict(page), 'Save mine').click();
      await expectStored(async () => (await form.read(world, thing))[0], mine);
    });

    test('on a stale page keeps what it did not touch, and a double tap saves once', async ({ page, world }) => {
      const thing = await form.make?.(world);
      const line = await tapWrites(page, form.path);
      await openStale(page, () => form.open(world, thing));
      await field(page).fill(mine);
      if (otherField) await form.write(world, thing, 1, theirs);
      await doubleTap(page, form.save(page));
      await expectStored(() => form.read(world, thing), [mine, theirs].slice(0, fields.length));
      await expect(complaints(page)).toHaveCount(0);
      expect(line.sent).toHaveLength(1);
    });

    test('after a lost reply is no conflict with itself', async ({ page, world }) => {
      const thing = await form.make?.(world);
      await form.open(world, thing);
      await field(page).fill(theirs);
      const line = await saveUnheard(page, form);
      await line.release('pass');
      await field(page).fill(mine);
      await form.save(page).click();
      await expectStored(async () => (await form.read(world, thing))[0], mine);
      await expect(conflict(page)).toBeHidden();
    });
  });
}

for (const [name, form] of Object.entries(CREATING_FORMS)) {
  const { first, second } = form;

  test.describe(`creating the ${name}`, () => {
    if (!form.closesOnceRead)
      test('again after lost replies makes one, with the last edit', async ({ page, world }) => {
        const thing = await form.make?.(world);
        await form.open(world, thing);
        await form.field(page).fill(first);
        const line = await saveUnheard(page, form);
        await form.save(page).click();
        await expect.poll(() => line.sent.length).toBe(4);
        await expect(inDoubt(page)).toBeVisible();
        expect(await form.list(world, thing)).toEqual([first]);

        await form.field(page).fill(second);
        await expect(form.save(page)).toBeEnabled();
        await line.release('pass');
        await form.save(page).click();
        await expectStored(() => form.list(world, thing), form.addsEach ? [first, second] : [second]);
      });

    test('with a double tap makes one, and shows no error', async ({ page, world }) => {
      const thing = await form.make?.(world);
      const line = await tapWrites(page, form.path);
      await form.open(world, thing);
      await form.field(page).fill(first);
      await doubleTap(page, form.save(page));
      await expectStored(() => form.list(world, thing), [first]);
      await expect(complaints(page)).toHaveCount(0);
      expect(line.sent).toHaveLength(1);
    });
  });
}

const testWithRadicale = test.extend({
  radicale: serving(startRadicale),
  privateHosts: ({ radicale }, use) => use([radicale.host]),
  world: ({ world, radicale }, use) => use({ ...world, radicale }),
});

const testWithMail = test.extend({
  smtp: serving(startMailServer),
  moreSettings: ({ smtp }, use) => use(smtp.settings),
});

for (const [name, form] of Object.entries(ONE_STEP_FORMS)) {
  const testForm = form.needsRadicale ? testWithRadicale : form.needsMail ? testWithMail : test;

  testForm.describe(`saving the ${name}`, () => {
    testForm('again after lost replies takes the step once, and ends with no error', async ({ page, world }) => {
      const thing = await form.make?.(world);
      // The page must not read that the step was taken, or some of these forms would have nothing left to save.
      // A guest's page has no socket to cut.
      await (form.isForGuests ? form.open(world, thing) : openStale(page, () => form.open(world, thing)));
      await page.route('**/api/**', (route) => (route.request().method() === 'GET' ? undefined : route.fallback()));
      const line = await saveUnheard(page, form);
      await line.release('pass');
      const tries = line.sent.length;
      await form.save(page).click();
      await expect.poll(async () => (await line.sent.slice(tries).at(-1)?.response())?.ok()).toBe(true);
      await expect(page.locator('form [role=alert], [aria-invalid=true]')).toHaveCount(0);
      expect(await form.read(world, thing)).toEqual(form.outcome);
    });

    testForm('with a double tap sends one write, and shows no error', async ({ page, world }) => {
      const thing = await form.make?.(world);
      const line = await tapWrites(page, form.path);
      await form.open(world, thing);
      await doubleTap(page, form.save(page));
      await expect.poll(async () => (await line.sent[0]?.response())?.ok()).toBe(true);
      expect(await form.read(world, thing)).toEqual(form.outcome);
      await expect(complaints(page)).toHaveCount(0);
      expect(line.sent).toHaveLength(1);
    });
  });
}

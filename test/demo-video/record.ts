import { statSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { LANGUAGE_SETTINGS } from '#contract/language.ts';
import { findProgram } from '#scripts/programs.mjs';
import { textsIn } from '#test/browser/jobs/texts.ts';
import { test as browserTest, call } from '#test/browser/support/fixtures.ts';
import { options, results, yesTo } from '#test/browser/support/polls.ts';
import { button } from '#test/browser/support/steps.ts';
import { startServerProcess } from '#test/harness/server-process.ts';
import { createCamera } from './camera.ts';

const SECONDS = 20;
const MOST_BYTES = 1_500_000;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** The sample data is in English, so the French film renames what it shows. */
const FRENCH_NAMES = {
  'The usual table': 'Les habitués',
  'The old flat': 'La coloc',
  Choir: 'Chorale',
  'Dinner at Léa’s': 'Dîner chez Léa',
  'Étretat weekend': 'Week-end à Étretat',
  'Sunday walk': 'Balade du dimanche',
  'Board games': 'Jeux de société',
  'Reunion call': 'Appel de la coloc',
};
const POLL_TITLES = { en: 'Film night', fr: 'Soirée ciné' };
const VOTERS = ['gael', 'hugo', 'ines'];

const test = browserTest.extend({
  server: [
    // The sample people live where their server does.
    async ({ browserName: _ }, use) => {
      const server = await startServerProcess({ command: 'demo', settings: { TZ: 'Europe/Paris' } });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});

const ffmpeg = findProgram({ setting: 'FFMPEG_PATH', commands: ['ffmpeg'] });

async function renameInFrench(page) {
  for (const { id, title, isHost } of await call(page, 'GET', '/api/events'))
    if (isHost && FRENCH_NAMES[title]) await call(page, 'PUT', `/api/events/${id}`, { title: FRENCH_NAMES[title] });
}

/** Signs in Ana, who is filmed, and the friends who vote. */
async function setScene(otherBrowser, language) {
  const page = await otherBrowser({ ...PHONE, locale: language === 'fr' ? 'fr-FR' : 'en-GB' });
  const [{ password }] = (await call(page, 'GET', '/api/instance')).sampleAccounts;
  async function signIn(name, browser?) {
    const theirs = browser ?? (await otherBrowser());
    await call(theirs, 'POST', '/api/auth/login', { email: `${name}@sample.invalid`, password });
    return theirs;
  }
  await signIn('ana', page);
  await call(page, 'PUT', '/api/user/settings', { language: LANGUAGE_SETTINGS[language] });
  if (language === 'fr') {
    for (const host of ['ana', 'lea', 'chloe']) await renameInFrench(await signIn(host));
    for (const { id, name } of await call(page, 'GET', '/api/groups'))
      await call(page, 'PUT', `/api/groups/${id}`, { name: FRENCH_NAMES[name] });
  }
  const [{ id }] = (await call(page, 'GET', '/api/friend-requests')).incoming;
  await call(page, 'PUT', `/api/friend-requests/${id}`, { status: 'accepted' });
  await call(page, 'POST', '/api/notifications/read', {});
  return { page, friends: await Promise.all(VOTERS.map((name) => signIn(name))) };
}

async function saveSideBySide(stills, file) {
  const [width, height, gap] = [520, 1125, 24];
  const corners = Buffer.from(`<svg><rect width="${width}" height="${height}" rx="36"/></svg>`);
  const framed = (still) =>
    sharp(still)
      .resize(width, height)
      .composite([{ input: corners, blend: 'dest-in' }])
      .png()
      .toBuffer();
  const panes = await Promise.all(stills.map(framed));
  await sharp({ create: { width: panes.length * (width + gap) - gap, height, channels: 4, background: '#0000' } })
    .composite(panes.map((input, index) => ({ input, left: index * (width + gap), top: 0 })))
    .webp({ quality: 82 })
    .toFile(file);
}

test('the demo video', async ({ otherBrowser }, { project: { name: language } }) => {
  expect(ffmpeg, 'ffmpeg is missing: install it, or set FFMPEG_PATH').toBeTruthy();
  const t = await textsIn(language);
  const { page, friends } = await setScene(otherBrowser, language);
  const camera = createCamera(page);

  await page.goto('/');
  const day = page.getByRole('button', { name: t('meetups.proposed') });
  await day.waitFor();
  const home = await camera.hold(3);
  await camera.tap(day);

  await page.getByRole('list', { name: t('planner.best') }).waitFor();
  const together = await camera.hold(2.8);
  const count = await page.getByRole('checkbox', { checked: true }).count();
  await camera.tap(button(page, t('finder.ask', { count })));
  await page.getByLabel(t('together.poll_title')).waitFor();
  await camera.hold(0.4);
  for (const letter of POLL_TITLES[language]) {
    await page.getByLabel(t('together.poll_title')).pressSequentially(letter);
    await camera.hold(0.08);
  }
  await camera.hold(0.5);
  await camera.tap(button(page, t('together.send_poll')));

  await yesTo(page, 0).waitFor();
  await camera.hold(1.2);
  await camera.tap(yesTo(page, 0));
  const plan = `/api${new URL(page.url()).pathname}`;
  const optionIds = (await call(page, 'GET', plan)).options.map(({ id }) => id);
  const grid = page.getByRole('table');
  await camera.hold(0.6);
  for (const [index, friend] of friends.entries()) {
    const votes = optionIds.map((optionId, place) => ({
      optionId,
      vote: place === 0 ? 'yes' : ['no', 'yes', 'if_need_be'][(index + place) % 3],
    }));
    await call(friend, 'PUT', `${plan}/votes`, { votes });
    await expect(
      grid
        .getByRole('row')
        .filter({ hasText: /Gaël|Hugo|Inès/ })
        .filter({ hasText: t('polls.vote.yes') }),
    ).toHaveCount(index + 1);
    await camera.hold(0.6);
  }
  await expect(results(page)).toContainText(t('polls.suits_all', { total: 4 }));
  const poll = await camera.hold(1.4);
  await camera.tap(button(page, t('polls.pick')));
  await button(page, t('polls.pick_confirm')).waitFor();
  await camera.hold(1);
  await camera.tap(button(page, t('polls.pick_confirm')));
  await expect(options(page)).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));

  const video = `src/web/app/demo/${language}.mp4`;
  await camera.save(ffmpeg, video, SECONDS);
  await sharp(together).resize(544).webp({ quality: 75 }).toFile(video.replace('.mp4', '.webp'));
  if (language === 'en') {
    const weekend = (await call(page, 'GET', '/api/events')).find(({ title }) => title === 'Étretat weekend');
    await call(page, 'PUT', `/api/events/${weekend.id}/rsvp`, { status: 'accepted' });
    await page.goto(`/events/${weekend.id}`);
    await saveSideBySide([home, together, poll, await camera.hold(0)], 'docs/screenshot.webp');
  }
  camera.discard();
  expect(statSync(video).size).toBeLessThan(MOST_BYTES);
});

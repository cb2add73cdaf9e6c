// Films the landing page's demo and the README's picture in the real app. Commit what it writes.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { LANGUAGE_SETTINGS } from '#contract/language.ts';
import { findProgram } from '#scripts/programs.mjs';
import { textsIn } from '#test/browser/jobs/texts.ts';
import { inDays } from '#test/browser/support/calendars.ts';
import { test as browserTest, call } from '#test/browser/support/fixtures.ts';
import { options } from '#test/browser/support/polls.ts';
import { button, link } from '#test/browser/support/steps.ts';
import { startServerProcess } from '#test/harness/server-process.ts';
import { createCamera } from './camera.ts';

const SECONDS = 20;
const MOST_BYTES = 1_500_000;
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const CHATS = {
  en: { name: 'The usual three', lines: ['It’s been ages!', 'We keep saying “soon”… 😅', 'Let’s find a time. Now.'] },
  fr: {
    name: 'Les trois habitués',
    lines: ['Ça fait une éternité !', 'On dit toujours « bientôt »… 😅', 'On trouve une date, là.'],
  },
};
const WALK_TITLES = { en: 'Walk', fr: 'Balade' };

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

/** Signs the three sample accounts in, and gives them a chat and a plan in this language. */
async function setScene(otherBrowser, language) {
  const pages = [
    await otherBrowser({ ...PHONE, locale: `${language}-GB` }),
    await otherBrowser(),
    await otherBrowser(),
  ];
  const { sampleAccounts } = await call(pages[0], 'GET', '/api/instance');
  const ids = [];
  for (const [index, { email, password }] of sampleAccounts.entries())
    ids.push((await call(pages[index], 'POST', '/api/auth/login', { email, password })).id);
  await call(pages[0], 'PUT', '/api/user/settings', { language: LANGUAGE_SETTINGS[language] });
  const walk = (await call(pages[0], 'GET', '/api/events')).find(({ title }) => title === 'Sunday walk');
  await call(pages[0], 'PUT', `/api/events/${walk.id}`, { title: WALK_TITLES[language] });
  const { name, lines } = CHATS[language];
  const { id } = await call(pages[0], 'POST', '/api/groups', { name, memberIds: ids.slice(1) });
  for (const [index, content] of lines.entries())
    await call(pages[(index + 1) % 3], 'POST', `/api/conversations/${id}/messages`, {
      clientId: randomUUID(),
      content,
    });
  await call(pages[0], 'POST', '/api/notifications/read', {});
  return { pages, chatPath: `/messages/group/${id}` };
}

async function saveSideBySide(stills, file) {
  const [width, height, gap] = [520, 1040, 24];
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
  const { pages, chatPath } = await setScene(otherBrowser, language);
  const [page, ...friends] = pages;
  const camera = createCamera(page);

  await page.goto(`/calendar?date=${inDays(10)}`);
  await page.getByRole('table').waitFor();
  const calendar = await camera.hold(2.8);
  await page.goto(chatPath);
  await page.getByText(CHATS[language].lines[2]).last().waitFor();
  await camera.hold(2.6);
  await camera.tap(link(page, t('planner.title')));

  const best = page.getByRole('list', { name: t('planner.best') });
  await best.waitFor();
  await camera.hold(0.8);
  await camera.scrollTo(best, 60);
  const times = await camera.hold(2.4);
  const ask = button(page, t('finder.ask', { count: 3 }));
  await camera.scrollTo(ask, 560);
  await camera.tap(ask);

  const first = options(page).first();
  await first.waitFor();
  await camera.hold(1.2);
  await camera.tap(button(first, t('polls.vote.yes')));
  const plan = `/api${new URL(page.url()).pathname}`;
  const [{ id: optionId }] = (await call(page, 'GET', plan)).options;
  for (const [index, friend] of friends.entries()) {
    await expect(first).toContainText(t('polls.tally.yes', { total: index + 1 }));
    await camera.hold(0.7);
    await call(friend, 'PUT', `${plan}/votes`, { votes: [{ optionId, vote: 'yes' }] });
  }
  await expect(first).toContainText(t('polls.tally.yes', { total: 3 }));
  const poll = await camera.hold(1.8);
  await camera.tap(button(first, t('polls.pick')));
  await button(page, t('polls.pick_confirm')).waitFor();
  await camera.hold(1.4);
  await camera.tap(button(page, t('polls.pick_confirm')));
  await expect(options(page)).toHaveCount(0);

  const video = `src/web/app/demo/${language}.mp4`;
  await camera.save(ffmpeg, video, SECONDS);
  await sharp(times).resize(544).webp({ quality: 75 }).toFile(video.replace('.mp4', '.webp'));
  if (language === 'en') await saveSideBySide([calendar, times, poll], 'docs/screenshot.webp');
  camera.discard();
  expect(statSync(video).size).toBeLessThan(MOST_BYTES);
});

import { expect } from '@playwright/test';
import { plainPhoto } from '#test/harness/albums.ts';
import { composer, test } from './support/chat.ts';
import { waitForWorker } from './support/device.ts';
import { call, PASSWORD } from './support/fixtures.ts';
import { button, card, submitCredentials } from './support/steps.ts';

const LINK = 'https://example.org/dune';

/** Does what the system's share sheet does: it opens the app by posting the form that the manifest describes. */
async function share(page, texts, widths = []) {
  const target = await page.evaluate(async () => (await (await fetch('/manifest.webmanifest')).json()).share_target);
  const photos = await Promise.all(widths.map(async (width) => [...(await plainPhoto(width))]));
  const opened = page.waitForEvent('load');
  await page.evaluate(
    ([{ action, method, enctype, params }, texts, photos]) => {
      const form = Object.assign(document.createElement('form'), { action, method, enctype });
      const add = (tag, field) => form.append(Object.assign(document.createElement(tag), field));
      for (const [name, value] of Object.entries(texts)) add('textarea', { name: params[name], value });
      const picked = new DataTransfer();
      for (const bytes of photos) picked.items.add(new File([new Uint8Array(bytes)], 'a.jpg', { type: 'image/jpeg' }));
      add('input', { type: 'file', name: params.files[0].name, files: picked.files });
      document.body.append(form);
      form.submit();
    },
    [target, texts, photos],
  );
  await opened;
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('with no connection, a link and photos join a draft, and are sent as one album later', async ({
    page,
    context,
    ben,
    chat,
  }) => {
    await page.goto(`/messages/${ben.id}`);
    await composer(page).fill('Look:');
    await waitForWorker(page);
    await context.setOffline(true);
    await share(page, { title: 'Dune', text: LINK }, [801, 802]);
    await expect(card(page, 'What you are sharing')).toContainText('2 photos');
    await button(page, /Ben Test/).dblclick();
    await expect(composer(page)).toHaveValue(`Look:\nDune\n${LINK}`);
    await expect(button(page, /^Remove photo/)).toHaveCount(2);
    await composer(page).press('Enter');
    await context.setOffline(false);
    const stored = async () => (await call(page, 'GET', `/api/conversations/${chat.id}/messages`)).messages;
    await expect
      .poll(stored)
      .toMatchObject([{ content: `Look:\nDune\n${LINK}`, album: [{ width: 801 }, { width: 802 }] }]);
    await page.goto('/share');
    await expect(page.getByText('Nothing is waiting to be shared')).toBeVisible();
  });

  test('signing out erases a share, and one that comes then waits for the sign-in and becomes an idea', async ({
    page,
    ana,
  }) => {
    const signOut = async () => {
      await page.goto('/profile');
      await button(page, 'Sign out').click();
      await expect(page).toHaveURL('/');
    };
    const signIn = () => submitCredentials(page, 'Sign in', ana.email, PASSWORD);
    await page.goto('/');
    await waitForWorker(page);
    await share(page, { text: 'A secret' });
    await expect(card(page, 'What you are sharing')).toHaveText('A secret');
    await signOut();
    await page.goto('/share');
    await signIn();
    await expect(page.getByText('Nothing is waiting to be shared')).toBeVisible();

    await signOut();
    await share(page, { title: 'Dune', text: 'Both parts?\nAt mine', url: LINK }, [801]);
    await signIn();
    await button(page, 'Films').click();
    await expect(page.getByRole('img', { name: 'Attached image' })).toBeVisible();
    await button(page.getByRole('dialog'), 'Add').click();
    await expect(page).toHaveURL('/films');
    expect(await call(page, 'GET', '/api/ideas')).toMatchObject([
      { category: 'films', title: 'Dune', note: 'Both parts?\nAt mine', link: LINK, photo: { width: 801 } },
    ]);
  });
});

test('with no worker, a share leads to a page that says that nothing came', async ({ page, ana: _ }) => {
  await page.goto('/');
  await share(page, { text: LINK }, [801]);
  await expect(page.getByText('That didn’t reach Bientôt')).toBeVisible();
  const photos = { name: 'large.jpg', mimeType: 'image/jpeg', buffer: Buffer.alloc(5_000_000) };
  const reply = await page.request.post('/share', {
    multipart: { photos },
    headers: { origin: 'null' },
    maxRedirects: 0,
  });
  expect([reply.status(), reply.headers().location]).toEqual([303, '/share?lost=true']);
});

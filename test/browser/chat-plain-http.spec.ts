import { expect } from '@playwright/test';
import { bubbles, choose, composer, expectTexts, post, sign, test, write } from './support/chat.ts';
import { PASSWORD } from './support/fixtures.ts';
import { HOST, ON_PLAIN_HTTP } from './support/plain-http.ts';
import { button, link, submitCredentials, toast } from './support/steps.ts';

test.use(ON_PLAIN_HTTP);

test('chat works on plain HTTP, where the browser holds back its newer APIs', async ({
  page,
  context,
  server,
  benPage,
  ana,
  ben,
  chat,
}) => {
  await page.goto(`${server.url.replace('localhost', HOST)}/login?redirect_after=/messages/${ben.id}`);
  expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator, 'randomUUID' in crypto])).not.toContain(
    true,
  );
  await submitCredentials(page, 'Sign in', ana.email, PASSWORD);
  await expect(page.getByText('No messages yet')).toBeVisible();
  await context.setOffline(true);
  await write(page, 'From the attic');
  await expect(sign(page, 'Sending')).toBeVisible();
  await context.setOffline(false);
  await expect(sign(page, 'Sent')).toBeVisible();
  await post(benPage, chat, 'Heard');
  await expectTexts(page, ['From the attic', 'Heard']);
  await choose(page, bubbles(page).last(), 'Copy');
  await composer(page).press('ControlOrMeta+v');
  await expect(composer(page)).toHaveValue('Heard');
});

test('on plain HTTP, push and install say that they need HTTPS', async ({ page, server, ana }) => {
  await page.goto(`${server.url.replace('localhost', HOST)}/login?redirect_after=/profile`);
  await submitCredentials(page, 'Sign in', ana.email, PASSWORD);
  await button(page, 'Install the app').click();
  await expect(toast(page)).toContainText('Installing needs HTTPS');
  await link(page, /^Notification preferences/).click();
  await expect(page.getByRole('main')).toContainText('Push needs HTTPS');
});

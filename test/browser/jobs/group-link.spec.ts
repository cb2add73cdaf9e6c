import { expect } from '@playwright/test';
import { call, join, test } from '../support/fixtures.ts';
import { job } from './job.ts';

async function seatOrganiser(sit) {
  const ana = await sit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await join(ana.page, 'Ana');
  await ana.page.goto('/');
  return ana;
}

job(test, 'with no friends, I make a group and have its link to paste', async ({ sit }) => {
  const ana = await seatOrganiser(sit);
  await ana.press(ana.page.getByRole('button', { name: ana.t('home.group') }));
  await ana.fill(ana.field('groups.name'), 'The old flat');
  await ana.press(ana.button('groups.create'));
  await expect(ana.page.getByRole('img', { name: ana.t('group_link.qr') })).toBeInViewport({ ratio: 1 });
  await ana.press(ana.button('invite.copy'));
  await expect(ana.text('invite.copied').first()).toBeVisible();
  expect(ana.taps).toBe(4);

  const url = await ana.page.evaluate(() => navigator.clipboard.readText());
  const whatsApp = await ana.page.getByRole('link', { name: 'WhatsApp' }).getAttribute('href');
  expect(new URL(whatsApp).searchParams.get('text')).toContain(url);
  const ben = await sit();
  await join(ben.page, 'Ben');
  await call(ben.page, 'POST', `/api/join/${url.split('/j/')[1]}`, {});
  await expect(ana.page.getByRole('dialog')).toContainText(ana.t('groups.size', { count: 2 }));
});

job(test, 'from the "+", I make a group and hold out its QR code', async ({ sit }) => {
  const ana = await seatOrganiser(sit);
  await ana.press(ana.button('start.button'));
  await ana.press(ana.page.getByRole('button', { name: ana.t('start.group') }));
  await ana.fill(ana.field('groups.name'), 'Choir');
  await ana.press(ana.button('groups.create'));
  await expect(ana.page.getByRole('img', { name: ana.t('group_link.qr') })).toBeInViewport({ ratio: 1 });
  expect(ana.taps).toBe(4);
});

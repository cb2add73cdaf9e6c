import { expect } from '@playwright/test';
import { test as base, befriend, call, join, unique } from './fixtures.ts';

/** Ana uses `page`, and her friend Ben `benPage`. `chat` is their conversation. */
export const test = base.extend({
  ana: ({ page }, use) => join(page, 'Ana').then(use),
  benPage: ({ otherBrowser }, use) => otherBrowser().then(use),
  ben: ({ benPage }, use) => join(benPage, 'Ben').then(use),
  chat: async ({ page, benPage, ana: _, ben }, use) => {
    await befriend(page, benPage);
    await use(await call(page, 'POST', '/api/conversations', { friendId: ben.id }));
  },
});

export const composer = (page) => page.getByRole('textbox', { name: 'Message', exact: true });
export const bubbles = (page) => page.getByRole('log').getByRole('article');
export const bubble = (page, text) => bubbles(page).filter({ hasText: text });
export const sign = (scope, name) => scope.getByRole('img', { name, exact: true });

export async function write(page, text) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}

export async function choose(page, message, name) {
  await message.getByRole('button', { name: 'Message actions' }).click();
  await page.getByRole('menu').getByText(name, { exact: true }).click();
}

export const post = (page, { id }, content) =>
  call(page, 'POST', `/api/conversations/${id}/messages`, { clientId: unique('message'), content });

export async function storedTexts(page, { id }) {
  const { messages } = await call(page, 'GET', `/api/conversations/${id}/messages`);
  return messages.map(({ content }) => content);
}

export const expectTexts = (page, texts) =>
  expect(bubbles(page)).toHaveText(texts.map((text) => new RegExp(`^${text}`)));

/** Stands between a page and the real server, to lose or add frames, or to cut the line. */
export async function tapSocket(page) {
  const tap = { isCut: false, attempts: 0, sent: [], received: [], loses: (_frame) => false, socket: undefined };
  await page.routeWebSocket('**/ws', (socket) => {
    tap.attempts++;
    if (tap.isCut) return socket.close();
    const server = socket.connectToServer();
    tap.socket = socket;
    socket.onMessage((text) => {
      tap.sent.push(JSON.parse(text));
      server.send(text);
    });
    server.onMessage((text) => {
      tap.received.push(JSON.parse(text));
      if (!tap.loses(JSON.parse(text))) socket.send(text);
    });
  });
  return Object.assign(tap, {
    add: (type, data, topics?) => tap.socket.send(JSON.stringify({ type, data, topics })),
    hasReceived: (type) => expect.poll(() => tap.received.map((frame) => frame.type)).toContain(type),
    cut() {
      tap.isCut = true;
      return tap.socket.close();
    },
  });
}

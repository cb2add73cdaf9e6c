import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { spanOf } from '#contract/topics.ts';
import { createScheduler, EVEN_WHEN_HIDDEN } from './scheduler.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
const PLAN = { kind: 'plan', id: 'dinner' };

/** A page with one read on screen. The read gives `server.value` as it was when the fetch began. */
function openPage(dependsOn = [PLAN], { takes = 10, ...options } = {}) {
  const cache = new QueryClient({ defaultOptions: { queries: { staleTime: Infinity } } });
  const server = { value: 0, reads: 0 };
  const tab = { isVisible: true };
  const scheduler = createScheduler(cache, () => tab.isVisible);
  const observer = new QueryObserver(cache, {
    ...options,
    queryKey: '/api/read'.split('/'),
    async queryFn({ queryKey }) {
      const { value } = server;
      server.reads++;
      await new Promise((resolve) => setTimeout(resolve, takes));
      scheduler.learn(queryKey, dependsOn);
      return value;
    },
  });
  const leave = observer.subscribe(() => {});
  function change(topic = PLAN) {
    server.value++;
    scheduler.hear([topic]);
  }
  return { scheduler, server, tab, observer, leave, change, shown: () => observer.getCurrentResult().data };
}

const during = (start, end) => ({ kind: 'availability', id: 'ana', ...spanOf({ start, end }) });

test.each([
  ['another kind', { kind: 'idea', id: 'ana' }, 0],
  ['another id', { ...during(1000, 2000), id: 'ben' }, 0],
  ['the time just before', during(0, 1000), 0],
  ['the time just after', during(2000, Infinity), 0],
  ['a millisecond of its time', during(0, 1001), 1],
  ['any time', { kind: 'availability', id: 'ana' }, 1],
  ['anyone', { kind: 'availability' }, 1],
])('a change to %s', async (_, topic, refetches) => {
  const page = openPage([during(1000, 2000)]);
  await pass(50);
  page.change(topic);
  await pass(5000);
  expect(page.server.reads).toBe(1 + refetches);
});

test.each([
  ['its topic', (page) => page.scheduler.hear([PLAN])],
  ['a lost connection', (page) => page.scheduler.fetchAll()],
])('after %s during a first read, the page shows what changed since that read began', async (_, tell) => {
  const page = openPage([PLAN], { takes: 1000 });
  page.server.value++;
  void tell(page);
  await pass(5000);
  expect(page.shown()).toBe(1);
});

test('another topic during a first read causes no second one', async () => {
  const page = openPage([PLAN], { takes: 1000 });
  page.change({ kind: 'idea' });
  await pass(5000);
  expect(page.server.reads).toBe(1);
});

test.each([
  [100, 1, 10],
  [100, 1, 900],
  [10, 10, 10],
  [7, 15, 10],
  [3, 34, 10],
])('%i bursts of %i changes in 10 s, read in %i ms, cause at most 20 reads', async (bursts, size, takes) => {
  const page = openPage([PLAN], { takes });
  await pass(1000);
  const seen = new Set();
  for (let burst = 0; burst < bursts; burst++) {
    const gap = Math.min(50, 10_000 / bursts / size);
    for (let change = 0; change < size; change++) await pass(gap).then(() => page.change());
    await pass(10_000 / bursts - gap * size);
    seen.add(page.shown());
  }
  await pass(5000);
  expect(page.server.reads - 1).toBeLessThanOrEqual(20);
  expect(seen.size).toBeGreaterThanOrEqual(3);
  expect(page.shown()).toBe(bursts * size);
});

test('once changes stop, the next one is fetched quickly again', async () => {
  const page = openPage();
  for (let change = 0; change < 50; change++) await pass(100).then(() => page.change());
  await pass(6000);
  page.change();
  await pass(150);
  expect(page.shown()).toBe(51);
});

test('a hidden tab fetches when it is seen again, apart from the reads that say otherwise', async () => {
  const pages = [openPage(), openPage([PLAN], EVEN_WHEN_HIDDEN)];
  await pass(50);
  for (const page of pages) {
    page.tab.isVisible = false;
    page.change();
  }
  await pass(60_000);
  expect(pages.map(({ shown }) => shown())).toEqual([0, 1]);
  pages[0].tab.isVisible = true;
  void pages[0].scheduler.catchUp();
  await pass(50);
  expect(pages[0].shown()).toBe(1);
});

test('a read that is not on screen is fetched only when it comes back', async () => {
  const page = openPage();
  await pass(50);
  page.leave();
  page.change();
  await pass(5000);
  expect(page.server.reads).toBe(1);
  page.observer.subscribe(() => {});
  await pass(50);
  expect(page.shown()).toBe(1);
});

test('a preview stays until the actions have ended, even through a lost connection, and is then replaced', async () => {
  const page = openPage();
  await pass(50);
  page.scheduler.holdForPreview(page.observer.getCurrentQuery());
  page.change();
  void page.scheduler.fetchAll();
  await pass(5000);
  expect(page.server.reads).toBe(1);
  void page.scheduler.finishActions(false);
  await pass(50);
  expect(page.shown()).toBe(1);
});

test('after an action whose outcome is in doubt, the reads on screen are fetched again', async () => {
  const page = openPage();
  await pass(50);
  page.server.value++;
  for (const [isInDoubt, shown] of [
    [false, 0],
    [true, 1],
  ]) {
    void page.scheduler.finishActions(isInDoubt);
    await pass(50);
    expect(page.shown()).toBe(shown);
  }
});

test('a read learns its causes once, and only if it has missed nothing else', async () => {
  const page = openPage();
  const takeCauses = () => page.scheduler.takeCauses(page.observer.getCurrentQuery().queryKey);
  await pass(50);
  page.change();
  page.change({ kind: 'idea' });
  await pass(5000);
  expect([takeCauses(), takeCauses()]).toEqual([[PLAN], undefined]);
  page.change();
  void page.scheduler.fetchAll();
  expect(takeCauses()).toBeUndefined();
});

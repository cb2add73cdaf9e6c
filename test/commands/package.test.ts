import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { signUp } from '#test/harness/people.ts';
import { host, openToGuests } from '#test/harness/plans.ts';
import { startServerProcess } from '#test/harness/server-process.ts';

/** Tests reach no registry, so the declared dependencies, and only those, are linked from the checkout. */
function installPackage(folder) {
  const packed = execFileSync('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], {
    encoding: 'utf8',
  });
  execFileSync('tar', ['-xzf', packed.trim().split('\n').at(-1)], { cwd: folder });
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'dir');
  }
  return join(folder, 'package', bin.bientot);
}

test('the packed command serves the app, reads calendars and draws link pictures from another folder', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'bientot-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const program = installPackage(folder);
  const server = await startServerProcess({ program });
  onTestFinished(server.stop);

  const ana = await signUp(server.url, 'Ana');
  expect((await ana.get('/calendar')).text).toContain('<script type="module"');
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  const input = `BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:${day.replaceAll('-', '')}T100000Z\nDURATION:PT1H\nEND:VEVENT\nEND:VCALENDAR\n`;
  const printed = execFileSync(program, ['busy', '-', '--json'], { input, encoding: 'utf8' });
  await ana.must.post('/api/calendar/imports', { name: 'mine', ...JSON.parse(printed) });
  const { intervals } = await ana.must.get(`/api/availability/${ana.id}?from=${day}T10:00:00Z&to=${day}T12:00:00Z`);
  expect(intervals.map(({ status }) => status)).toEqual(['busy', 'available']);

  const plan = await host(ana, [], { title: '"><b> 晚餐 عشاء 🇫🇷', startDate: day, endDate: day });
  const { text } = await ana.get((await openToGuests(ana, plan)).replace('/api/guest', '/g'));
  expect(text).toContain('<meta property="og:image:alt" content="&#34;&#62;&#60;b&#62; 晚餐 عشاء 🇫🇷 — ');
  const { pathname } = new URL(text.match(/og:image" content="(.*?)"/)[1]);
  const picture = await (await fetch(server.url + pathname)).arrayBuffer();
  expect(await sharp(picture).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
});

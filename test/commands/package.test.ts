import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { signUp } from '#test/harness/people.ts';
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

test('the packed command serves the app and reads calendars from another folder', async () => {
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
});

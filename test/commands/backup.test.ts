import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { BARE_ENVIRONMENT, BUILT_COMMAND, runCommand, startServerProcess } from '#test/harness/server-process.ts';

const RELEASED_BACKUP = resolve('test/releases/0.1.0/data.backup');

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bientot-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function restoredFolder() {
  const DATA_DIR = newFolder();
  await runCommand(['restore', RELEASED_BACKUP], { DATA_DIR });
  const pathOf = (name) => join(DATA_DIR, name);
  return { pathOf, backUpTo: (name) => runCommand(['backup', pathOf(name)], { DATA_DIR }) };
}

const refusal = (reason) => ({ status: 1, stderr: expect.stringContaining(reason) });

test('a backup replaces an earlier one, and never the database or its key', async () => {
  const { pathOf, backUpTo } = await restoredFolder();
  expect([(await backUpTo('copy')).status, (await backUpTo('copy')).status]).toEqual([0, 0]);
  for (const name of ['bientot.db', 'secret.key']) {
    const before = readFileSync(pathOf(name));
    expect(await backUpTo(name)).toMatchObject(refusal('not an earlier backup'));
    expect(readFileSync(pathOf(name)).equals(before)).toBe(true);
  }
});

test('a backup with the wrong settings fails, and makes neither a file nor a key', async () => {
  const { pathOf, backUpTo } = await restoredFolder();
  writeFileSync(pathOf('bientot.db'), '');
  expect(await backUpTo('copy')).toMatchObject(refusal('no server has ever used this database'));
  rmSync(pathOf('secret.key'));
  expect(await backUpTo('copy')).toMatchObject(refusal('SECRET_KEY'));
  expect(readdirSync(pathOf('.'))).toEqual(['bientot.db']);
});

test('a restore without the backup’s key says all that the key protects', async () => {
  const { stdout } = await runCommand(['restore', RELEASED_BACKUP], { DATA_DIR: newFolder() });
  for (const loss of ['calendar links', 'push', 'guests', 'mail that was waiting']) expect(stdout).toContain(loss);
});

test('a backup from a newer version is refused, and leaves neither a database nor a key', async () => {
  const folder = newFolder();
  const [file, DATA_DIR] = [join(folder, 'newer'), join(folder, 'data')];
  const text = gunzipSync(readFileSync(RELEASED_BACKUP)).toString();
  writeFileSync(file, gzipSync(text.replace('"migrations":[', '"migrations":["999-future",')));
  expect(await runCommand(['restore', file], { DATA_DIR })).toMatchObject(refusal('newer version'));
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('beside a running server, a backup makes no file in the data folder, whose disk may be full', async () => {
  const { dataDir, stop } = await startServerProcess();
  onTestFinished(stop);
  const changedAt = statSync(dataDir).mtimeMs;
  expect(await runCommand(['backup', join(newFolder(), 'copy')], { DATA_DIR: dataDir })).toMatchObject({ status: 0 });
  expect(statSync(dataDir).mtimeMs).toBe(changedAt);
});

test('with the server stopped, a backup needs no room for SQLite’s 32 kB index', async () => {
  const { pathOf } = await restoredFolder();
  const limitedTo24kB = ['-c', 'ulimit -f 48 && exec "$@"', 'sh', process.execPath, BUILT_COMMAND];
  const options = { env: { ...BARE_ENVIRONMENT, DATA_DIR: pathOf('.') }, cwd: pathOf('.'), encoding: 'utf8' };
  expect(spawnSync('sh', [...limitedTo24kB, 'backup', 'copy'], options)).toMatchObject({ status: 0, stderr: '' });
});

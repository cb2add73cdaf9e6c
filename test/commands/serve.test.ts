import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { createClient } from '#test/harness/client.ts';
import { freePort } from '#test/harness/free-port.mjs';
import { BARE_ENVIRONMENT, BUILT_COMMAND, startServerProcess } from '#test/harness/server-process.ts';
import manifest from '../../package.json' with { type: 'json' };

let cwd = '';
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'bientot-test-'));
});
afterEach(() => rmSync(cwd, { recursive: true }));

function bientot(args, settings = {}) {
  const options = { cwd, env: { ...BARE_ENVIRONMENT, ...settings }, encoding: 'utf8', timeout: 30_000 };
  return spawnSync(process.execPath, [BUILT_COMMAND, ...args], options);
}

function expectOneLine({ status, stderr }, text) {
  expect(stderr).toMatch(/^bientot: [^\n]+\n$/);
  expect(stderr).toContain(text);
  expect(status).toBe(1);
}

async function started(options) {
  const server = await startServerProcess(options);
  onTestFinished(server.stop);
  return { ...server, visitor: createClient(server.url) };
}

describe('a start that cannot work gives one clear line', () => {
  test.each([
    [{ PORT: 'http' }, 'the setting PORT must be a whole number from 1 to 65535'],
    [{ PORT: '70000' }, 'the setting PORT must be'],
    [{ PUBLIC_URL: 'bientot.example.org' }, 'the setting PUBLIC_URL must be an address'],
    [{ PUBLIC_URL: 'https://example.org/bientot' }, 'with no path'],
    [{ DATABASE_URL: 'mysql://localhost/bientot' }, 'the setting DATABASE_URL must be'],
    [{ RATE_LIMITS: 'false' }, 'the setting RATE_LIMITS must be "on" or "off"'],
  ])('with %j', (settings, text) => {
    expectOneLine(bientot(['serve'], settings), text);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test.each(['utf8', 'utf16le'])(
    'with a wrong setting in a .env file saved as %s with a byte-order mark',
    (encoding) => {
      writeFileSync(join(cwd, '.env'), '\uFEFFPORT=http\r\n', encoding);
      expectOneLine(bientot(['serve']), 'the setting PORT must be');
    },
  );

  test('with a wrong setting in a .env file, which an empty variable does not hide', () => {
    writeFileSync(join(cwd, '.env'), 'DATABASE_URL=mysql://localhost/bientot');
    expectOneLine(bientot(['serve'], { DATABASE_URL: '' }), 'the setting DATABASE_URL must be');
  });

  test('with a wrong setting, and not because .env is a folder', () => {
    mkdirSync(join(cwd, '.env'));
    expectOneLine(bientot(['serve'], { PORT: 'http' }), 'the setting PORT must be');
  });

  test('with a port in use', async () => {
    const PORT = new URL((await started()).url).port;
    expectOneLine(bientot(['serve'], { PORT }), `port ${PORT} is already in use`);
  });

  test('with a data folder that cannot be written', () => {
    writeFileSync(join(cwd, 'file'), '');
    expectOneLine(bientot(['serve'], { DATA_DIR: 'file/data' }), 'file/data (not a directory)');
  });

  test('with a database file that is something else', () => {
    writeFileSync(join(cwd, 'bientot.db'), 'This is a shopping list. '.repeat(50));
    expectOneLine(bientot(['serve'], { DATA_DIR: '.' }), 'file is not a database');
  });

  test('with a PostgreSQL that does not answer, whose password it keeps to itself', async () => {
    const result = bientot(['serve'], { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/bientot` });
    expectOneLine(result, 'cannot open the database at DATABASE_URL (connection refused)');
    expect(result.stderr).not.toContain('hunter2');
  });

  test('with an unknown command or flag', () => {
    expectOneLine(bientot(['sevre']), 'there is no command "sevre"');
    expectOneLine(bientot(['serve', '--port']), '--port');
  });
});

test.each(['serve', 'demo', 'busy'])('%s has --help', (command) => {
  expect(bientot([command, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`bientot ${command}`),
  });
});

test('--version prints the version of the package', () => {
  expect(bientot(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test('serve gives the app for any page, its assets for good, an error for the rest, and stops cleanly', async () => {
  const { visitor, stop } = await started();
  const home = await visitor.get('/');
  expect(home.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(home.headers.get('cache-control')).toBe('no-store');
  const [script] = home.text.match(/<script type="module".*?>/);
  for (const path of ['/friend/someone?tab=1', '/assets', '/.built-from']) {
    expect(await visitor.get(path), path).toMatchObject({ status: 200, text: expect.stringContaining(script) });
  }
  const asset = await visitor.get(home.text.match(/\/assets\/[^"]+\.js/)[0]);
  expect([asset.status, asset.headers.get('cache-control')]).toEqual([200, 'public, max-age=31536000, immutable']);
  for (const path of ['/assets/gone.js', '/assets/.hidden', '/api/nothing']) {
    const { status, body, headers } = await visitor.get(path);
    expect([status, body.code, headers.get('cache-control')]).toEqual([404, 'not_found', 'no-store']);
  }
  expect(await stop()).toBe(0);
});

test('demo prints an account that works, ignores the real data, and leaves nothing behind', async () => {
  const settings = { TMPDIR: cwd, DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/real` };
  const { visitor, output, dataDir, stop } = await started({ command: 'demo', settings });
  await expect.poll(output).toContain('password: ');
  const [, email, password] = output().match(/(\S+@\S+) +password: (.+)/);
  expect(await visitor.must.post('/api/auth/login', { email, password })).toMatchObject({ isSample: true });
  expect([existsSync(join(dataDir, 'bientot.db')), readdirSync(cwd).length]).toEqual([false, 1]);
  await stop();
  expect(readdirSync(cwd)).toEqual([]);
});

test('assets are sent compressed, to be kept for ever', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const open = (path) => fetch(server.url + path, { headers: { 'accept-encoding': 'br, gzip' } });
  const { headers } = await open((await (await open('/')).text()).match(/\/assets\/[\w.-]+\.js/)[0]);
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'br',
    expect.stringContaining('immutable'),
  ]);
});

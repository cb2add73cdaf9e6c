import { accessSync, constants, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** Debian keeps PostgreSQL's server programs off the PATH, one folder for each version. */
function debianPostgres() {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => b - a) : [];
  return versions.map((version) => join(root, version, 'bin', 'postgres'));
}

/** Debian keeps WebKit's small browser beside its library, in a folder that is named after the processor. */
function debianMiniBrowser() {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return folders.map((folder) => join('/usr/lib', folder, 'webkit2gtk-4.1', 'MiniBrowser'));
}

/** The system's zone rules, if they have the changes of 2026 that a test compares ours with. */
function recentZoneFolder() {
  const source = '/usr/share/zoneinfo/tzdata.zi';
  const version = existsSync(source) ? /version (\w+)/.exec(readFileSync(source, 'utf8'))?.[1] : undefined;
  return version >= '2026f' ? [dirname(source)] : [];
}

/** The outside programs that tests start. `setting` is the environment variable that overrides the search. */
export const PROGRAMS = {
  chromium: {
    title: 'Chromium',
    setting: 'CHROMIUM_PATH',
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    elsewhere: () => ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    aptPackage: 'chromium',
  },
  headlessShell: {
    title: 'Chromium’s headless shell',
    setting: 'HEADLESS_SHELL_PATH',
    commands: ['chromium-headless-shell', 'chrome-headless-shell'],
    aptPackage: 'chromium-headless-shell',
  },
  firefox: {
    title: 'Firefox',
    setting: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    elsewhere: () => ['/Applications/Firefox.app/Contents/MacOS/firefox'],
    aptPackage: 'firefox-esr',
  },
  webKitDriver: {
    title: 'WebKitGTK’s driver',
    setting: 'WEBKIT_DRIVER_PATH',
    commands: ['WebKitWebDriver'],
    aptPackage: 'webkit2gtk-driver',
  },
  miniBrowser: {
    title: 'WebKitGTK’s MiniBrowser',
    setting: 'MINIBROWSER_PATH',
    commands: [],
    elsewhere: debianMiniBrowser,
    aptPackage: 'webkit2gtk-driver',
  },
  xvfb: { title: 'Xvfb', setting: 'XVFB_PATH', commands: ['Xvfb'], aptPackage: 'xvfb' },
  postgres: {
    title: 'PostgreSQL',
    setting: 'POSTGRES_PATH',
    commands: ['postgres'],
    elsewhere: debianPostgres,
    aptPackage: 'postgresql',
  },
  redis: {
    title: 'Redis',
    setting: 'REDIS_PATH',
    commands: ['redis-server', 'valkey-server'],
    aptPackage: 'redis-server',
  },
  nginx: {
    title: 'nginx',
    setting: 'NGINX_PATH',
    commands: ['nginx'],
    elsewhere: () => ['/usr/sbin/nginx'],
    aptPackage: 'nginx-light',
  },
  openssl: { title: 'OpenSSL', setting: 'OPENSSL_PATH', commands: ['openssl'], aptPackage: 'openssl' },
  khal: { title: 'khal', setting: 'KHAL_PATH', commands: ['khal'], aptPackage: 'khal' },
  radicale: { title: 'Radicale', setting: 'RADICALE_PATH', commands: ['radicale'], aptPackage: 'radicale' },
  xandikos: { title: 'Xandikos', setting: 'XANDIKOS_PATH', commands: ['xandikos'], aptPackage: 'xandikos' },
  tzdata: {
    title: 'tzdata 2026f or later',
    setting: 'TZDIR',
    commands: [],
    elsewhere: recentZoneFolder,
    aptPackage: 'tzdata',
  },
};

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(command) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, command)).find(isExecutable);
}

/** The program's path, or undefined when this machine lacks it. */
export function findProgram({ setting, commands, elsewhere }) {
  const chosen = process.env[setting];
  if (chosen && !isExecutable(chosen)) throw new Error(`${setting} is ${chosen}, which is not a program`);
  return chosen || commands.map(findOnPath).find(Boolean) || elsewhere?.().find(isExecutable);
}

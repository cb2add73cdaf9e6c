// This file runs before any dependency is installed, so it must import none.
import { existsSync, readFileSync } from 'node:fs';
import { run, say } from './shell.mjs';

const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {});

/** npm writes its record of what is installed last, so an interrupted install counts as missing. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      path === '' || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

export function ensureInstalled() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Node.js 20.19 or later is needed, and this is ${process.versions.node}`);
  }
  if (isInstalled()) return;
  say('Installing dependencies. Where SQLite has to be compiled, this takes about two minutes');
  // The build needs the development tools, even under NODE_ENV=production or a global install from git.
  const flags = ['--include=dev', '--global=false', '--no-save', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!run('npm', ['install', ...flags], { BIENTOT_INSTALLING: 'true' })) {
    throw new Error('the dependencies could not be installed: see the lines above');
  }
}

import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findOnPath } from './programs.mjs';
import { run, say } from './shell.mjs';

/** Debian starts the servers that it installs, unless these files exist during the install. */
const NO_SERVICES = {
  '/usr/sbin/policy-rc.d': '#!/bin/sh\nexit 101\n',
  '/etc/postgresql-common/createcluster.d/bientot.conf': 'create_main_cluster = false\n',
};

export function canUseApt() {
  return process.getuid?.() === 0 && findOnPath('apt-get') !== undefined;
}

export function installWithApt(packages) {
  say(`Installing ${packages.join(', ')} with apt, as this runs as root. No service is started`);
  const added = Object.keys(NO_SERVICES).filter((path) => !existsSync(path));
  const removeAdded = () => {
    for (const path of added) rmSync(path, { force: true });
  };
  // With this listener, Ctrl-C ends apt but leaves us running long enough to remove the files.
  process.once('SIGINT', removeAdded);
  try {
    for (const path of added) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, NO_SERVICES[path], { mode: 0o755 });
    }
    const aptGet = (...args) => run('apt-get', ['-qq', ...args], { DEBIAN_FRONTEND: 'noninteractive' });
    aptGet('update');
    aptGet('install', '--yes', '--no-install-recommends', ...packages);
  } finally {
    removeAdded();
    process.off('SIGINT', removeAdded);
  }
}

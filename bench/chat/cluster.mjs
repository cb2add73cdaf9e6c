import { execFileSync } from 'node:child_process';
import { chownSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { findProgram, PROGRAMS } from '#scripts/programs.mjs';
import { printTable } from '../figures.mjs';
import { serveBientot, startServer } from '../processes.mjs';
import { joiningAt } from './bientot.mjs';
import { runWorkload } from './workload.mjs';

/** Starts PostgreSQL with its default durability. It refuses to run as root, so root runs it as `nobody`. */
async function startPostgres() {
  const program = realpathSync(findProgram(PROGRAMS.postgres));
  const [uid, gid] =
    process.getuid() === 0 ? ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody']))) : [];
  const server = await startServer((folder, port) => {
    if (uid) chownSync(folder, uid, gid);
    execFileSync(join(dirname(program), 'initdb'), ['-D', folder, '-U', 'bench', '-A', 'trust', '-E', 'UTF8'], {
      uid,
      gid,
      cwd: folder,
      env: {},
    });
    return [
      program,
      ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', '', '-c', 'log_min_messages=fatal'],
      {},
      { uid, gid },
    ];
  });
  // PostgreSQL accepts connections a moment before it is ready for queries.
  await sleep(1000);
  return server;
}

/** Every group has members on every node. */
async function startNodes(count) {
  const postgres = await startPostgres();
  const redis = await startServer((_, port) => [
    findProgram(PROGRAMS.redis),
    ['--bind', '127.0.0.1', '--port', port, '--save', ''],
  ]);
  const DATABASE_URL = `postgres://bench@${postgres.host}/postgres`;
  const shared = count > 1 && { REDIS_URL: `redis://${redis.host}`, SECRET_KEY: 'only a benchmark, but long enough' };
  const nodes = await Promise.all(Array.from({ length: count }, () => serveBientot({ DATABASE_URL, ...shared })));
  return {
    pids: () => nodes.flatMap((node) => node.pids()),
    joinGroup: joiningAt(nodes),
    async countStored() {
      const pool = new pg.Pool({ connectionString: DATABASE_URL });
      return Number((await pool.query('select count(*) from messages').finally(() => pool.end())).rows[0].count);
    },
    async stop() {
      await Promise.all(nodes.map((node) => node.stop()));
      await Promise.all([postgres.stop(), redis.stop()]);
    },
  };
}

/**
 * This benchmark has no target, because on one machine a second node only shares the same cores. The figures for CPU
 * and memory count the nodes alone.
 */
export async function run() {
  printTable({
    'one node': await runWorkload(() => startNodes(1)),
    'two nodes': await runWorkload(() => startNodes(2)),
  });
  return [];
}

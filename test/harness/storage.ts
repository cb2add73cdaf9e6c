import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import pg from 'pg';
import { MIGRATIONS } from '#server/migrations/in-order.ts';
import { readConfig } from '#server/platform/config.ts';
import { sqliteFileIn } from '#server/platform/data-dir.ts';
import { migrate } from '#server/platform/db/migrate.ts';
import { openStorage } from '#server/platform/db/open.ts';
import { createLog } from '#server/platform/log.ts';
import { makeDataFolder } from './data-folder.ts';

async function administer(postgresUrl, statement) {
  const admin = new pg.Client(`${postgresUrl}/postgres`);
  await admin.connect();
  await admin.query(statement);
  await admin.end();
}

/** A data folder and a database with no tables. It is on PostgreSQL if there is a `postgresUrl`, or else on SQLite. */
export async function createEmptyStorage(postgresUrl?, template = 'template1') {
  const DATA_DIR = makeDataFolder();
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (postgresUrl) await administer(postgresUrl, `create database ${name} template ${template}`);
  return {
    name,
    settings: { DATA_DIR, DATABASE_URL: postgresUrl && `${postgresUrl}/${name}` },
    async remove() {
      rmSync(DATA_DIR, { recursive: true, force: true });
      if (postgresUrl) await administer(postgresUrl, `drop database ${name} with (force)`);
    },
  };
}

async function createModel(postgresUrl) {
  const { name, settings } = await createEmptyStorage(postgresUrl);
  const { db } = await openStorage(readConfig(settings), createLog('silent'));
  await migrate(db, MIGRATIONS);
  await db.destroy();
  const sqliteFile = postgresUrl ? undefined : readFileSync(sqliteFileIn(settings.DATA_DIR));
  rmSync(settings.DATA_DIR, { recursive: true });
  return { name, sqliteFile };
}

const models = new Map();

/** The same, with every table and no data. It is copied from a model, because migrating takes longer than most tests. */
export async function createMigratedStorage(postgresUrl?) {
  if (!models.has(postgresUrl)) models.set(postgresUrl, createModel(postgresUrl));
  const { name, sqliteFile } = await models.get(postgresUrl);
  const storage = await createEmptyStorage(postgresUrl, name);
  if (sqliteFile) writeFileSync(sqliteFileIn(storage.settings.DATA_DIR), sqliteFile);
  return storage;
}

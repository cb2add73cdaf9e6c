// Records this version as a release: npx vitest run --config test/releases/record.config.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { verifyBackup } from '#server/backup/format.ts';
import { writeBackup } from '#server/backup/write.ts';
import { test } from '#test/harness/full-life.ts';
import manifest from '../../package.json' with { type: 'json' };

test('records the data and the API of this version, unless they are recorded already', async ({ app, zelda }) => {
  const folder = `test/releases/${manifest.version}`;
  mkdirSync(folder);
  await writeBackup(app.ctx, `${folder}/data.backup`);
  writeFileSync(`${folder}/openapi.json`, (await zelda.get('/api/openapi.json')).text);
  expect((await verifyBackup(`${folder}/data.backup`)).rowCount).toBeGreaterThan(0);
});

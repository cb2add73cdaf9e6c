import { expect, test } from 'vitest';
import { JOB_KINDS } from '#server/wiring.ts';
import { admin } from './en/admin.ts';

test('the admin’s page has a name for every kind of job', () => {
  expect(Object.keys(admin.job_kinds).sort()).toEqual(JOB_KINDS.map(({ name }) => name.replaceAll(' ', '_')).sort());
});

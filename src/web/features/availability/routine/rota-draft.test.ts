import { expect, test } from 'vitest';
import { daysOfPreset } from './rota-draft.ts';

test.for([
  [['07:00-15:00', '16:00-00:00', '21:00-07:00'], '07:00-15:00', '21:00-07:00'],
  [['16:00-00:00', '21:00-07:00'], '16:00-00:00', '21:00-07:00'],
  [['00:00-08:00', '08:00-16:00', '16:00-00:00'], '08:00-16:00', '00:00-08:00'],
  [['19:00-07:00', '17:00-01:00', '07:00-19:00'], '07:00-19:00', '19:00-07:00'],
])('among %j, days are %s and nights are %s', ([times, day, night]) => {
  const shifts = times.map((id) => ({ id, from: id.slice(0, 5), to: id.slice(6) }));
  expect(daysOfPreset('days_nights', shifts, null)).toEqual([day, day, night, night, null, null, null, null]);
});

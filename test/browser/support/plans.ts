import { inDays } from './calendars.ts';
import { call, unique } from './fixtures.ts';

export const dayIn = (days) => inDays(days).toString();

/** By default, a dinner at 19:00 in five days. */
export const host = (page, fields = {}) =>
  call(page, 'POST', '/api/events', {
    title: 'Dinner',
    startDate: dayIn(5),
    endDate: dayIn(5),
    startTime: '19:00',
    clientId: unique('event'),
    ...fields,
  });

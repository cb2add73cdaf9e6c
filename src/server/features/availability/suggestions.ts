import type { availability } from '../../../contract/availability.ts';
import type { Body } from '../../../contract/route.ts';
import { START_STEP } from '../../../core/scheduling/candidates.ts';
import { coarsen } from '../../../core/scheduling/coarsen.ts';
import { lengthOfPart } from '../../../core/scheduling/kinds-of-time.ts';
import { closestTimes, suggestTimes } from '../../../core/scheduling/suggest.ts';
import { ianaZone } from '../../../core/time/iana-zone.ts';
import { MINUTE, roundUp } from '../../../core/time/instant.ts';
import type { Context } from '../../platform/context.ts';
import type { UserRow } from '../../platform/db/rows/accounts.ts';
import { accessConversation } from '../chat/access.ts';
import { accessEachAvailability } from './access.ts';

export async function findTimes(ctx: Context, asker: UserRow, question: Body<typeof availability.suggest>) {
  const { from, to, kind, conversationId } = question;
  const required = new Set([asker.id, ...question.userIds]);
  const everyone = new Set([...required, ...(question.optionalUserIds ?? [])]);
  const among = conversationId ? await accessConversation(ctx, asker, conversationId) : undefined;
  const visible = await accessEachAvailability(ctx, asker, [...everyone], { start: from, end: to }, among);
  const length = lengthOfPart(kind, question.minutes * MINUTE);
  const people = Array.from(visible, ({ userId, intervals, timeZone }) => ({
    userId,
    timeZone,
    intervals: coarsen(intervals, length),
    zone: ianaZone(timeZone),
    isRequired: required.has(userId),
  }));

  const range = { start: Math.max(from, roundUp(ctx.clock.now(), START_STEP)), end: to };
  const asked = { range, kind, length, zone: ianaZone(asker.timeZone) };
  const times = suggestTimes(people, asked);
  return { people, times, closest: times.length === 0 ? closestTimes(people, asked) : [] };
}

import { isDue, isSnoozed, lastMeetingOf } from '#core/meetups/rhythm.ts';
import type { Instant } from '#core/time/instant.ts';
import type { Standing } from './access.ts';
import type { RhythmRow } from './rows.ts';

export function presentStanding({ id, isGroup, rhythm, history }: Standing, now: Instant) {
  return {
    id,
    isGroup,
    pace: rhythm?.pace ?? null,
    lastMetAt: lastMeetingOf(rhythm, history),
    hasPlan: history.hasPlan,
    isDue: rhythm !== undefined && isDue(rhythm, history, now),
  };
}

export function presentRhythm(standing: Standing & { rhythm: RhythmRow }, now: Instant) {
  const { rhythm } = standing;
  const snoozedUntil = isSnoozed(rhythm, now) ? rhythm.snoozedUntil : null;
  return { ...presentStanding(standing, now), pace: rhythm.pace, metAt: rhythm.metAt, snoozedUntil };
}

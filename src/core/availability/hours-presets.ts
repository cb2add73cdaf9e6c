import type { DailySpan } from '../time/time-of-day.ts';
import { DEFAULT_HOURS, type UsualHours } from './usual-hours.ts';

const EVENING = { from: 18 * 60, to: 23 * 60 };

const onWeekdays = (span: DailySpan | null) => DEFAULT_HOURS.map((usual, day) => (day < 5 ? span : usual));

/**
 * Usual hours that take one tap. Each is made of whole slots, so that people who see only slots count their owner as
 * free at the same times as the owner does.
 */
export const HOURS_PRESETS = {
  office: onWeekdays(EVENING),
  weekends: onWeekdays(null),
  most_days: DEFAULT_HOURS,
} satisfies Record<string, UsualHours>;

export type HoursPreset = keyof typeof HOURS_PRESETS;

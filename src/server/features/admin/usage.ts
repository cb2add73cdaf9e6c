import type { Language } from '#contract/language.ts';
import { DAY } from '#core/time/instant.ts';
import { addDays, datesFrom } from '#core/time/plain-date.ts';
import { dateAt, instantOn, UTC } from '#core/time/zone.ts';
import { ZONE_RULES_VERSION } from '#core/time/zone-table.ts';
import type { Context } from '#server/platform/context.ts';
import { translate } from '#server/platform/locales/translate.ts';
import { countByDay, countJobs, countSources, listActiveDays, readTotals } from './queries.ts';

const DAYS_SHOWN = 90;

export async function readUsage(ctx: Context) {
  const today = dateAt(UTC, ctx.clock.now());
  const first = addDays(today, 1 - DAYS_SHOWN);
  const countsIn = async (table: 'users' | 'messages') =>
    new Map(
      (await countByDay(ctx.db, table, instantOn(UTC, first))).map(({ day, count }) => [dateAt(UTC, day * DAY), count]),
    );
  const [signUps, messages] = [await countsIn('users'), await countsIn('messages')];
  const active = new Map((await listActiveDays(ctx.db, first)).map(({ date, people }) => [date, people]));
  const days = datesFrom(first, today).map((date) => ({
    date,
    signUps: signUps.get(date) ?? 0,
    activePeople: active.get(date) ?? 0,
    messages: messages.get(date) ?? 0,
  }));
  return { ...(await readTotals(ctx.db)), days };
}

/** Gives only counts, and never says whose calendar has a problem. */
export async function readHealth(ctx: Context, language: Language) {
  const sources = await countSources(ctx.db);
  return {
    sources: sources.map((group) => ({ ...group, problem: group.problem && translate(language, group.problem) })),
    jobs: await countJobs(ctx.db, ctx.clock.now()),
    zoneRules: ZONE_RULES_VERSION,
  };
}

import { MATCH_LOOK_AHEAD } from '#contract/ideas/ideas.ts';
import { findMatches, strictly } from '#core/scheduling/match.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { HOUR, MINUTE, roundDown, roundUp } from '#core/time/instant.ts';
import type { DailySpan } from '#core/time/time-of-day.ts';
import { accessAvailability } from '#server/features/availability/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { accessIdeas } from './access.ts';
import { type PresentedIdea, presentIdeas } from './present.ts';

/** A match starts at least this far ahead, because nobody can come at a minute's notice. */
const NOTICE = HOUR;

/** Matches with most people come first, then the soonest. Only interests and availability that the viewer may see count. */
export async function presentMatches(ctx: Context, viewer: UserRow) {
  const all = await presentIdeas(ctx, viewer, accessIdeas(ctx, viewer, 'wanted'));
  const wanted = all.filter(({ stage, openUntil }) => stage === 'open' && !openUntil);
  const now = ctx.clock.now();
  const range = { start: roundUp(now + NOTICE, HOUR), end: roundDown(now + MATCH_LOOK_AHEAD, HOUR) };
  const fanIds = new Set<string>();
  await mapGivingWay(ctx, wanted, (idea) => {
    for (const id of fanIdsOf(idea)) fanIds.add(id);
  });
  const visible = await accessAvailability(ctx, viewer, { ifShared: [...fanIds] }, range);
  const people = new Map(
    await mapGivingWay(ctx, visible, ({ userId: id, intervals, timeZone }) => {
      return [id, { id, intervals: strictly(intervals), zone: ianaZone(timeZone), isRequired: false }] as const;
    }),
  );

  const wishes = await mapGivingWay(ctx, wanted, (idea) => {
    // A game needs its owner and a DIY project needs its author, so both are required for a match.
    const requiredIds = ['games', 'diy'].includes(idea.category) ? [viewer.id, idea.author.id] : [viewer.id];
    const fans = [...new Set([viewer.id, ...fanIdsOf(idea)])]
      .flatMap((id) => people.get(id) ?? [])
      .map((fan) => (requiredIds.includes(fan.id) ? { ...fan, isRequired: true } : fan));
    if (!requiredIds.every((id) => fans.some((fan) => fan.id === id))) return [];
    const { minPeople, maxPeople, minutes, outing } = idea;
    const kind = outing === 'trip' ? ('whole_weekend' as const) : ('any' as const);
    return [{ idea, fans, minPeople, maxPeople, kind, length: minutes * MINUTE, usualHours: usualHoursOf(idea) }];
  });
  // Older ideas choose first, so that a new idea of the same length does not take a time that people have already seen.
  const search = findMatches(wishes.flat().reverse(), { range, zone: ianaZone(viewer.timeZone) });
  return (await runSteps(ctx, search))
    .map(({ wish, ...match }) => ({ ...match, idea: wish.idea }))
    .sort((a, b) => b.userIds.length - a.userIds.length || a.start - b.start);
}

const between = (from: number, to: number): DailySpan => ({ from: from * 60, to: to * 60 });

/** When people would expect to do it. A walk or a project suits any hour of the day. */
function usualHoursOf({ category, outing }: PresentedIdea): DailySpan[] | undefined {
  if (category === 'films' || category === 'games') return [between(19, 24)];
  return outing === 'meal' ? [between(12, 15), between(19, 24)] : undefined;
}

function fanIdsOf({ interests }: PresentedIdea): string[] {
  return interests.filter(({ interest }) => interest === 'want').map(({ person }) => person.id);
}

import type { Idea } from '#contract/ideas/ideas.ts';
import type { Interval } from '#core/time/interval.ts';
import { formatEnds } from '#web/lib/api/instants.ts';

/** The links that take an idea further with these other people. The server adds the idea's items to the plan. */
export function planLinks(idea: Idea, otherIds: string[], time: Interval, otherTimes: Interval[] = []) {
  const shared = {
    idea: idea.id,
    title: idea.title,
    ...(idea.maxPeople && { places: `${idea.maxPeople}` }),
    ...(otherIds.length > 0 && { with: otherIds.join(',') }),
    ...(idea.groupId && { conversation: idea.groupId }),
  };
  const to = (path: string, params: Record<string, string>) =>
    `${path}?${new URLSearchParams({ ...shared, ...params })}`;
  const options = [time, ...otherTimes].map(formatEnds).map(({ start, end }) => ['option', `${start}/${end}`]);
  const { start, end } = formatEnds(time);
  return {
    event: to('/events/new', { start, end }),
    poll: `${to('/polls/new', {})}&${new URLSearchParams(options)}`,
    finder: to('/available', idea.outing === 'trip' ? { kind: 'whole_weekend' } : { minutes: `${idea.minutes}` }),
  };
}

import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { STATUS_OF_ANSWER } from '#core/plans/attendance.ts';
import type { Meeting } from '#core/scheduling/suggest.ts';
import { Conflicts } from '#web/features/finder/conflicts.tsx';
import { parseEnds } from '#web/lib/api/instants.ts';
import { usePlanCalls } from './calls.ts';
import { countOf } from './standing.ts';

/** All of a plan's participants, once they are wanted. A small plan already has them all, and nothing is read for it. */
export function useAllParticipants(plan: Plan, isWanted = true, date?: string) {
  const isComplete = plan.people.length === countOf(plan);
  const { data, error } = useQuery({
    ...usePlanCalls(plan).read({ people: 'all', date }),
    enabled: isWanted && !isComplete,
  });
  if (isComplete || !isWanted) return { participants: plan.people, isComplete };
  return { participants: data?.people ?? plan.people, isComplete: data !== undefined, error };
}

/** The participants who have an account, apart from me. */
export const useMembersOf = (plan: Plan, isWanted = true) =>
  useAllParticipants(plan, isWanted).participants.flatMap(({ person, isMe }) => (person && !isMe ? person : []));

interface PlanConflictsProps {
  plan: Plan;
  dates: Meeting[];
  /** The plan's present dates that `dates` would replace. Being booked for these is no conflict. */
  moved?: PlanOccurrence[];
  /** The date of a series whose answers count. */
  date?: string;
  /** The participants who have voted on `dates`. */
  voterIds?: string[];
}

/** Which of a plan's members are not free on `dates`. */
export function PlanConflicts({ plan, dates, moved = [], date, voterIds = [] }: PlanConflictsProps) {
  const { t } = useTranslation();
  const { participants, isComplete, error } = useAllParticipants(plan, true, date);
  if (!isComplete) return <p className="text-sm text-subtle">{t(error ? 'conflicts.failed' : 'conflicts.checking')}</p>;
  const times = moved.flatMap(({ parts, isSkipped }) => (isSkipped ? [] : parts.map(parseEnds)));
  const invited = participants.flatMap(({ id, person, status: answer }) => {
    const status = STATUS_OF_ANSWER[answer];
    const bookings = status ? times.map((time) => ({ ...time, status })) : [];
    return person ? { person, bookings, hasVoted: voterIds.includes(id) } : [];
  });
  return <Conflicts invited={invited} dates={dates} />;
}

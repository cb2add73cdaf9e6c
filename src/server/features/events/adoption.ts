import type { Answer } from '../../../core/plans/attendance.ts';
import type { Instant } from '../../../core/time/instant.ts';
import { findPlaceOf } from './access.ts';
import { hasVoted, type Invitee, type PlanState, withoutPerson, withPerson } from './plan.ts';

const isGiven = ({ status }: Answer) => status !== 'invited';

/** They enter the account's calendar now, so they show over its earlier "free" marks. */
function answersOf({ status, plusOnes, turn, votes, dates }: Invitee, now: Instant) {
  const redated = Object.entries(dates).map(([date, answer]) => [date, { ...answer, answeredAt: now }]);
  return { status, plusOnes, turn, votes, answeredAt: now, dates: Object.fromEntries(redated) as Invitee['dates'] };
}

/** A guest's answers and claims become the account's. Where both have answered the same thing, the account's answer wins. */
export function withGuestAdopted(plan: PlanState, guest: Invitee, userId: string, now: Instant): PlanState {
  const answers = answersOf(guest, now);
  const own = findPlaceOf(plan, { userId });
  if (!own) return withPerson(plan, { ...guest, ...answers, userId, guestName: null, guestKeyHash: null });

  const hasAnswered = plan.timing ? isGiven(own) : hasVoted(own);
  const ownDates = Object.entries(own.dates).filter(([, answer]) => isGiven(answer));
  const dates = { ...own.dates, ...answers.dates, ...Object.fromEntries(ownDates) };
  const items = plan.items.map((item) => (item.claimedBy === guest.id ? { ...item, claimedBy: own.id } : item));
  return withPerson(withoutPerson({ ...plan, items }, guest.id), { ...own, ...(!hasAnswered && answers), dates });
}

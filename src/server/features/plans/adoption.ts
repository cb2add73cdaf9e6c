import type { Answer } from '#core/plans/attendance.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { findPlaceOf } from './access.ts';
import { hasVoted, type Invitee, type PlanState, withoutPerson, withPerson } from './plan.ts';

interface Answers {
  whole: Answer;
  dates: Invitee['dates'];
}

const isGiven = ({ status }: Answer) => status !== 'invited';

/** They enter the account's calendar now, so they show over its earlier "free" marks. */
function answersOf(guest: Invitee, now: Instant): Answers {
  const redated = ({ status, plusOnes, turn }: Answer) => ({ status, plusOnes, turn, answeredAt: now });
  const dates = Object.entries(guest.dates).map(([date, answer]) => [date, redated(answer)] as const);
  return { whole: redated(guest), dates: Object.fromEntries(dates) };
}

/** A moved date holds an unanswered entry, which must not hide what the other side has said since. */
function mergeDates(own: Invitee, guest: Answers, isOwnKept: boolean): Invitee['dates'] {
  const dates = Object.keys({ ...own.dates, ...guest.dates }) as PlainDate[];
  const merged = dates.flatMap((date) => {
    const [mine, theirs] = [own.dates[date], guest.dates[date]];
    // A repeat of the account's own answer would only send it to the back of that date's queue.
    if (isOwnKept && !mine && theirs?.status === own.status) return [];
    const forThisDate = [mine, theirs].find((answer) => answer && isGiven(answer));
    if (forThisDate) return [[date, forThisDate] as const];
    const isAskedAgain = isOwnKept ? mine : theirs;
    return isAskedAgain ? [[date, theirs ?? guest.whole] as const] : [];
  });
  return Object.fromEntries(merged);
}

/** A guest's answers and claims become the account's. Where both have answered the same thing, the account's answer wins. */
export function withGuestAdopted(plan: PlanState, guest: Invitee, userId: string, now: Instant): PlanState {
  const answers = answersOf(guest, now);
  const own = findPlaceOf(plan, { userId });
  if (!own) {
    const account = { userId, guestName: null, guestKeyHash: null };
    return withPerson(plan, { ...guest, ...answers.whole, dates: answers.dates, ...account });
  }

  const isOwnKept = userId === plan.hostId || (plan.timing ? isGiven(own) : hasVoted(own));
  const merged = {
    ...own,
    ...(!isOwnKept && answers.whole),
    votes: { ...guest.votes, ...own.votes },
    dates: mergeDates(own, answers, isOwnKept),
  };
  const items = plan.items.map((item) => (item.claimedBy === guest.id ? { ...item, claimedBy: own.id } : item));
  return withPerson(withoutPerson({ ...plan, items }, guest.id), merged);
}

import type { Person } from '#contract/accounts/accounts.ts';
import { mapValues } from '#core/map-values.ts';
import { answerOn, inTurnOn, standingOf, turnoutOf } from '#core/plans/attendance.ts';
import { hasReplied, isHosting, type Participant } from '#core/plans/plan.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Respondent } from '../access.ts';

type View = { date?: PlainDate; people?: 'first' | 'all' };
export type PersonOf = (id: string) => Person;

export const firstNameOf = ({ userId, guest }: Participant, personOf: PersonOf) =>
  userId ? personOf(userId).firstName : (guest?.name ?? '');

/** Guests see first names only, and no pictures. */
export function presentFace(
  { user }: Pick<Respondent, 'user'>,
  { id, userId, guest }: Participant,
  personOf: PersonOf,
) {
  if (!userId) return { id, name: guest?.name ?? '', imageUrl: null };
  const { firstName, lastName, profileImageUrl } = personOf(userId);
  if (!user) return { id, name: firstName, imageUrl: null };
  return { id, name: `${firstName} ${lastName ?? ''}`.trim(), imageUrl: profileImageUrl };
}

/** The participants that a reply lists, in turn. */
export function chooseListed({ plan, me }: Respondent, { people, date }: View): Participant[] {
  if (people !== 'first') return plan.participants.toSorted(inTurnOn(date));
  const first = Object.values(turnoutOf(plan, date)).flatMap((group) => group.first);
  const ids = new Set([me?.id, ...first.map(({ id }) => id), ...plan.items.map(({ claimedBy }) => claimedBy)]);
  return plan.participants.filter((one) => ids.has(one.id) || isHosting(plan, one)).sort(inTurnOn(date));
}

/** Who has answered what, for the date of `view` or else for the plan as a whole. */
export function presentPeople(caller: Respondent, view: View, listed: Participant[], personOf: PersonOf) {
  const { plan, me } = caller;
  return {
    people: listed.map((one) => ({
      id: one.id,
      name: firstNameOf(one, personOf),
      // Guests see first names only, and never an account.
      person: caller.user && one.userId ? personOf(one.userId) : null,
      isGuest: !one.userId,
      isAnsweredByHost: (one.guest?.isAnsweredByHost ?? false) && hasReplied(plan, one),
      isHost: one.userId === plan.hostId,
      isCoHost: one.isCoHost,
      isMe: one === me,
      status: standingOf(plan, one, view.date),
      plusOnes: answerOn(one, view.date).plusOnes,
      votes: view.people && one !== me ? {} : one.votes,
    })),
    turnout: mapValues(turnoutOf(plan, view.date), ({ count, heads }) => ({ count, heads })),
  };
}

import { mapValues } from '#core/map-values.ts';
import { maySeeAnswers } from '#core/plans/hidden-answers.ts';
import { FIRST_FEW, MOST_FACES } from '#core/plans/limits.ts';
import type { Participant } from '#core/plans/plan.ts';
import { tallyOf } from '#core/plans/tally.ts';
import type { Respondent } from '../access.ts';
import { presentGrid } from '../grid/present.ts';
import { firstNameOf, type PersonOf, presentFace } from '../participants/present.ts';

/** `voters` is the option whose voters are all named. With `grid`, every voter gets a row. */
type View = { voters?: string; grid?: 'all' };

const firstOf = (all: Participant[], wantsAll = false) => (wantsAll ? all : all.slice(0, FIRST_FEW));

const silentFor = ({ plan, me }: Respondent) =>
  maySeeAnswers(plan, me) ? tallyOf(plan).silent.filter((one) => one !== me) : [];

const otherVotersFor = ({ plan, me }: Respondent, view: View) =>
  firstOf(
    tallyOf(plan).voters.filter((one) => one !== me),
    view.grid !== undefined,
  );

/** Everyone whose name `presentPoll` needs. */
export function namedInPoll(caller: Respondent, view: View): Participant[] {
  const voters = tallyOf(caller.plan).options.flatMap(({ id, voters }) =>
    Object.values(voters).flatMap((all) => firstOf(all, id === view.voters)),
  );
  return [...otherVotersFor(caller, view), ...voters, ...firstOf(silentFor(caller))];
}

/** The part of a plan's reply that is about its poll, of either kind. */
export function presentPoll(caller: Respondent, view: View, personOf: PersonOf) {
  const { plan, me } = caller;
  const [silent, others] = [silentFor(caller), otherVotersFor(caller, view)];
  const named = (all: Participant[], wantsAll?: boolean) => ({
    count: all.length,
    names: firstOf(all, wantsAll).map((one) => firstNameOf(one, personOf)),
  });
  return {
    grid: presentGrid(caller),
    followsCalendar: plan.state === 'polling' && (me?.followsCalendar ?? false),
    calendarVotes: me?.calendarVotes ?? [],
    voters: others.map((one) => ({
      ...presentFace(caller, one, personOf),
      firstName: firstNameOf(one, personOf),
      isAnsweredByHost: one.guest?.isAnsweredByHost ?? false,
    })),
    silent: { ...named(silent), faces: silent.slice(0, MOST_FACES).map((one) => presentFace(caller, one, personOf)) },
    options: tallyOf(plan).options.map(({ voters, ...option }) => ({
      ...option,
      myHint: null,
      tally: mapValues(voters, (all) => named(all, option.id === view.voters)),
      votes: others.map(({ votes }) => votes[option.id] ?? null),
    })),
  };
}

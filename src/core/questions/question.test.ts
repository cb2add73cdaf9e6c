import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctTexts } from '../text/same-text.ts';
import { bareOf, compareBallots, withBallots } from './ballots.ts';
import { countVoters, leadersOf, withChoices, withoutVoter, withVote, withVotersMerged } from './question.ts';

const asked = (isMultiple) => withChoices({ isMultiple, choices: [] }, ['Pizza', 'Crêpes'], null);
const voter = fc.constantFrom('ana', 'ben', 'chloe');
const vote = fc.record({
  choice: fc.constantFrom('Pizza', 'PIZZA', 'Crêpes', 'crêpes', 'Crepes', 'Sushi', 'sushi', '__proto__'),
  isPicked: fc.boolean(),
  isNew: fc.boolean(),
});
const voted = fc
  .tuple(fc.boolean(), fc.array(fc.tuple(voter, vote)))
  .map(([isMultiple, votes]) =>
    votes.reduce((question, [id, cast]) => withVote(question, id, cast), asked(isMultiple)),
  );

const textsOf = ({ choices }) => choices.map(({ text }) => text);
const picksOf = ({ choices }, id) => choices.filter(({ voterIds }) => voterIds.includes(id)).map(({ text }) => text);
const countPicks = ({ choices }) => choices.flatMap(({ voterIds }) => voterIds).length;

test('a vote that is repeated changes nothing, and touches nobody else’s picks', () => {
  fc.assert(
    fc.property(voted, vote, (question, cast) => {
      const once = withVote(question, 'ana', cast);
      expect(withVote(once, 'ana', cast)).toBe(once);
      expect(picksOf(once, 'ben')).toEqual(picksOf(question, 'ben'));
    }),
  );
});

test('no choice is there twice, and one answer stays one, also through a merge', () => {
  fc.assert(
    fc.property(voted, (question) => {
      const merged = withVotersMerged(question, 'ana', 'ben');
      expect(distinctTexts(textsOf(question))).toEqual(textsOf(question));
      expect(JSON.stringify(merged)).not.toContain('"ana"');
      const own = picksOf(question, 'ben');
      expect(picksOf(merged, 'ben')).toEqual(own.length > 0 ? own : picksOf(question, 'ana'));
      if (!question.isMultiple) for (const one of [question, merged]) expect(countPicks(one)).toBe(countVoters(one));
    }),
  );
});

test('someone who is taken out leaves no trace, and costs nobody a vote', () => {
  fc.assert(
    fc.property(voted, (question) => {
      const left = withoutVoter(question, 'ana');
      expect(JSON.stringify(left)).not.toContain('"ana"');
      expect(picksOf(left, 'ben')).toEqual(picksOf(question, 'ben'));
      expect(textsOf(left).slice(0, 2)).toEqual(['Pizza', 'Crêpes']);
    }),
  );
});

test('the ballots that are written at each change add up to the question', () => {
  const sorted = ({ choices }) => choices.map((choice) => ({ ...choice, voterIds: choice.voterIds.toSorted() }));
  fc.assert(
    fc.property(voted, voted, (before, after) => {
      const stored = new Map(compareBallots(null, before).changed);
      const { changed, goneIds } = compareBallots(before, after);
      for (const id of goneIds) stored.delete(id);
      expect(sorted(withBallots(bareOf(after), [...new Map([...stored, ...changed])]))).toEqual(sorted(after));
    }),
  );
});

test('nothing leads until someone votes, and a tie has several leaders', () => {
  const lead = (...counts) => leadersOf(counts.map((count, index) => ({ count, index }))).map(({ index }) => index);
  expect([lead(0, 0), lead(1, 3, 2), lead(2, 1, 2)]).toEqual([[], [1], [0, 2]]);
});

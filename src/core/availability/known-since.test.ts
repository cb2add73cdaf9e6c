import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitment, holds, RANGE, stepsOf, strongest } from '#test/harness/schedules.ts';
import { dateCommitments } from './known-since.ts';
import { flatten } from './timeline.ts';

const calendar = fc.array(commitment, { maxLength: 15 }).map(flatten);

test('time keeps its date exactly where it was already taken as firmly', () => {
  fc.assert(
    fc.property(calendar, calendar, (before, after) => {
      const dated = dateCommitments(after, dateCommitments(before, [], 1), 2);
      const expected = (step) => {
        const [old, current] = [before.find(holds(step)), after.find(holds(step))];
        return current && (old && strongest([old.status, current.status]) === old.status ? 1 : 2);
      };
      expect(flatten(dated)).toEqual(after);
      expect(stepsOf(RANGE).map((step) => dated.find(holds(step))?.knownSince)).toEqual(stepsOf(RANGE).map(expected));
    }),
  );
});

test('reading the same calendar again changes nothing', () => {
  fc.assert(
    fc.property(calendar, calendar, (before, after) => {
      const dated = dateCommitments(after, dateCommitments(before, [], 1), 2);
      expect(dateCommitments(after, dated, 3)).toEqual(dated);
    }),
  );
});

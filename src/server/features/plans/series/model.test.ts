import fc from 'fast-check';
import { test } from '#test/harness/api-test.ts';
import { signInAgain } from '#test/harness/people.ts';
import { host } from '#test/harness/plans.ts';
import { anySequence, expectToFollowModel, FRIENDS, HOST, MODEL_START } from '#test/harness/series-model.ts';

const ALL_DATES = '/api/events?from=2027-03-01T00:00:00Z&to=2027-12-01T00:00:00Z';

/** The real routes and database. Each person reads their own list of plans, from the rows and not from the memo. */
async function server(app) {
  const people = {};
  for (const name of [HOST, ...FRIENDS]) people[name] = await signInAgain(await app.signUp(name));
  const hosting = people[HOST];
  const isRefused = async (reply) => [400, 409].includes((await reply).status);
  const goTo = (instant) => app.clock.advance(instant - app.clock.now());
  let path: string;
  let reads = 0;
  return {
    async create(timing, terms) {
      goTo(MODEL_START);
      const friends = FRIENDS.map((name) => people[name]);
      ({ path } = await host(hosting, friends, { ...timing, ...terms, timeZone: 'UTC' }));
    },
    answer: (who, answer) => isRefused(people[who].put(`${path}/rsvp`, answer)),
    changeDate: (date, edit) => isRefused(hosting.put(`${path}/dates/${date}`, edit)),
    edit: (edit) => isRefused(hosting.put(path, edit)),
    async leave(who) {
      const { id } = (await people[who].must.get(path)).people.find(({ isMe }) => isMe);
      await people[who].must.delete(`${path}/people/${id}`);
    },
    invite: (who) => isRefused(hosting.post(`${path}/people`, { inviteeIds: [people[who].id] })),
    goTo,
    async read() {
      await app.ctx.db
        .updateTable('events')
        .set({ revision: `unknown ${reads++}` })
        .execute();
      const dates = {};
      for (const [name, person] of Object.entries(people)) {
        const [{ occurrences } = { occurrences: [] }] = await person.must.get(ALL_DATES);
        for (const { date, start, myStatus } of occurrences.filter(({ isSkipped }) => !isSkipped))
          dates[date] = { ...dates[date], start: Date.parse(start), [name]: myStatus };
      }
      return dates;
    },
  };
}

const sequences = fc.sample(anySequence, { seed: 19, numRuns: 4, unbiased: true });

test.for(sequences.map((steps) => ({ steps })))('a series follows the model of seats: %#', async ({ steps }, { app }) =>
  expectToFollowModel(await server(app), steps),
);

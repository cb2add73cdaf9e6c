import { printTable, timeInTurns } from './figures.mjs';
import { befriend, signUp } from './people.mjs';
import { serveBientot } from './processes.mjs';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const TODAY = Math.floor(Date.now() / DAY) * DAY;
const RANGE = { from: TODAY + DAY, to: TODAY + 57 * DAY };
const ZONES = ['Europe/Paris', 'Europe/London', 'Europe/Lisbon', 'America/Montreal'];
const MEETINGS_A_DAY = 10;

const iso = (instant) => new Date(instant).toISOString();

/** A year of ten separate meetings a day, before 18:00 in UTC, so that some evenings suit everyone. */
function heavyCalendar(person) {
  const busy = Array.from({ length: 365 * MEETINGS_A_DAY }, (_, index) => {
    const start = TODAY + Math.floor(index / MEETINGS_A_DAY) * DAY + (8 + (index % MEETINGS_A_DAY)) * HOUR;
    const minutes = 15 + ((index * 7 + person * 13) % 40);
    return {
      start: iso(start),
      end: iso(start + minutes * 60_000),
      status: (index + person) % 9 ? 'busy' : 'tentative',
    };
  });
  return { name: 'heavy', from: iso(TODAY), to: iso(TODAY + 365 * DAY), busy };
}

/** The asker comes first, and has the others as their only friends. */
async function gather(server, size) {
  const people = [];
  for (let index = 0; index < size; index++) {
    const person = await signUp(server, `person${size}x${index}`);
    await person.call('PUT', '/api/user/settings', { timeZone: ZONES[index % ZONES.length] });
    await person.call('POST', '/api/calendar/imports', heavyCalendar(index));
    if (index > 0) await befriend(people[0], person);
    people.push(person);
  }
  return people;
}

function asking([asker, ...others]) {
  const question = { userIds: others.map(({ id }) => id), from: iso(RANGE.from), to: iso(RANGE.to), minutes: 120 };
  return async () => {
    const { suggestions } = await asker.call('POST', '/api/suggestions', question);
    if (suggestions.length !== 10) throw new Error('There should be ten suggestions');
  };
}

/** The floor reads the same intervals from a plain table, with a row for each. */
function prepareFloor(database, size) {
  database.exec('create table busy (person, startsAt, endsAt, status, primary key (person, endsAt))');
  const insert = database.prepare('insert into busy values (?, ?, ?, ?)');
  const people = Array.from({ length: size }, (_, person) => person);
  database.transaction(() => {
    for (const person of people) {
      for (const { start, end, status } of heavyCalendar(person).busy)
        insert.run(person, Date.parse(start), Date.parse(end), status);
    }
  })();
  const read = database.prepare(
    `select * from busy where person in (${people}) and endsAt > ${RANGE.from} and startsAt < ${RANGE.to}`,
  );
  return () => read.all();
}

export async function run() {
  const server = await serveBientot();
  try {
    const [few, many] = [await gather(server, 20), await gather(server, 200)];
    const database = server.openDatabase('floor.db');
    const floor = prepareFloor(database, few.length);
    const ms = await timeInTurns(
      { 'reading 20': floor, '20 people': asking(few), '200 people': asking(many) },
      { rounds: 21 },
    );
    console.log(`${floor().length} intervals for 20 people`);
    database.close();
    printTable({ ms });
    return [
      {
        name: '20 people, as a multiple of reading their intervals',
        value: ms['20 people'] / ms['reading 20'],
        atMost: 3,
      },
      { name: '200 people, as a multiple of 20', value: ms['200 people'] / ms['20 people'], atMost: 12 },
    ];
  } finally {
    await server.stop();
  }
}

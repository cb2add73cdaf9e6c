import { unpack } from '#core/availability/packed.ts';

/** A table's rows, with the columns that a migration has since moved to other tables put back as 0.1.0 wrote them. */
export async function readAsReleased(db, table) {
  const all = (name) => db.selectFrom(name).selectAll().execute();
  if (table === 'busyIntervals') {
    return (await all('sourceTimes')).flatMap(({ sourceId, packed }) =>
      unpack(packed).map(({ start, end, ...rest }) => ({ sourceId, startsAt: start, endsAt: end, ...rest })),
    );
  }
  const rows = await all(table);
  if (table === 'events') {
    const options = (await all('pollOptions')).sort((a, b) => a.startsAt - b.startsAt || a.endsAt - b.endsAt);
    const optionsOf = (plan) =>
      options
        .filter(({ planId }) => planId === plan.id)
        .map(({ id, startsAt, endsAt }) => ({ start: startsAt, end: endsAt, id }));
    return rows.map((row) => ({ ...row, options: JSON.stringify(optionsOf(row)) }));
  }
  if (table !== 'participants') return rows;
  const [guests, keys, votes] = [await all('guests'), await all('guestKeys'), await all('votes')];
  return rows.map((row) => {
    const isTheirs = ({ participantId }) => participantId === row.id;
    const guest = guests.find(isTheirs);
    const cast = Object.fromEntries(votes.filter(isTheirs).map(({ optionId, vote }) => [optionId, vote]));
    return {
      ...row,
      guestName: guest?.name ?? null,
      guestKeyHash: keys.find(isTheirs)?.keyHash ?? null,
      votes: JSON.stringify(cast),
    };
  });
}

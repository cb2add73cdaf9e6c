import { sql } from 'kysely';
import { MAX_SEARCH_RESULTS } from '#contract/limits.ts';
import { fold } from '#core/text/fold.ts';
import { PERSON_COLUMNS } from '#server/features/accounts/present.ts';
import { contains } from '#server/platform/db/contains.ts';
import type { Database } from '#server/platform/db/engine.ts';

/** A former friend is matched by the name that the viewer last saw. Otherwise guessing would spell out their new one. */
const SEEN_KEY = sql<string | null>`coalesce("kept"."searchKey", "users"."searchKey")`;

/** Finds people whose name or username holds every word. An exact username comes first, then friends, then short names. */
export async function searchPeople(db: Database, viewerId: string, text: string, hiddenIds: string[]) {
  const wanted = fold(text).replace(/^@/, '');
  const words = wanted.match(/[^ -]+/g);
  if (!words) return [];
  return db
    .selectFrom('users')
    .leftJoin('friendRequests as request', (join) =>
      join.on((on) =>
        on.or([
          on.and([on('requesterId', '=', viewerId), on('addresseeId', '=', on.ref('users.id'))]),
          on.and([on('addresseeId', '=', viewerId), on('requesterId', '=', on.ref('users.id'))]),
        ]),
      ),
    )
    .leftJoin('keptProfiles as kept', (join) =>
      join.onRef('kept.userId', '=', 'users.id').on('viewerId', '=', viewerId),
    )
    .select([...PERSON_COLUMNS, 'request.id as requestId', 'request.status', 'request.requesterId'])
    .where('users.id', 'not in', [viewerId, ...hiddenIds])
    .where('isSuspended', '=', 0)
    .where((row) => row.or([row('isSearchable', '=', 1), row('status', 'in', ['pending', 'accepted'])]))
    .where((row) =>
      row.or([row('users.username', '=', wanted), row.and(words.map((word) => contains(SEEN_KEY, word)))]),
    )
    .orderBy((row) =>
      row
        .case()
        .when('users.username', '=', wanted)
        .then(sql.lit(0))
        .when('status', '=', 'accepted')
        .then(sql.lit(1))
        .else(sql.lit(2))
        .end(),
    )
    .orderBy(({ fn }) => fn('length', [SEEN_KEY]))
    .orderBy('users.createdAt')
    .limit(MAX_SEARCH_RESULTS)
    .execute();
}

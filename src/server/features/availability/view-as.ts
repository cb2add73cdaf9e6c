import type { Interval } from '#core/time/interval.ts';
import { accessPerson } from '#server/features/accounts/access.ts';
import { oneAsSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import { presentPerson } from '#server/features/accounts/present.ts';
import { accessFriendIds } from '#server/features/friends/access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { runSteps } from '#server/platform/fairness/run-steps.ts';
import { accessViewOfMe } from './access.ts';
import { presentAvailability } from './present.ts';

export async function viewAs(ctx: Context, user: UserRow, viewerId: string, range: Interval) {
  const person = presentPerson(await oneAsSeenBy(ctx, user.id, await accessPerson(ctx, { userId: viewerId })));
  const seen = await accessViewOfMe(ctx, user, viewerId, range);
  const isFriend = (await accessFriendIds(ctx, user.id)).includes(viewerId);
  const isBlocked = (await accessBlocks(ctx, user.id)).byMe.includes(viewerId);
  return {
    person,
    level: seen?.level ?? null,
    availability: seen ? await runSteps(ctx, presentAvailability(seen.visible)) : null,
    isFriend,
    seesPresence: isFriend && user.showsPresence === 1,
    seesReceipts: !isBlocked && user.sendsReceipts === 1,
    seesEmail: isFriend && user.showsEmail === 1,
  };
}

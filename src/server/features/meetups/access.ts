import { type Company, historyWith, NO_HISTORY } from '#core/meetups/history.ts';
import { HISTORY_LENGTH, type History } from '#core/meetups/rhythm.ts';
import type { Interval } from '#core/time/interval.ts';
import { accessFriendIds, accessFriendships } from '#server/features/friends/access.ts';
import { accessGroup, accessRosters } from '#server/features/groups/access.ts';
import { accessGatherings } from '#server/features/plans/gathering-access.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { type Proof, proven } from '#server/platform/proof.ts';
import { listRhythms } from './queries.ts';
import type { RhythmRow } from './rows.ts';

/** A friend or a group of the caller's. */
export type OwnCompany = Proof<'OwnCompany', { userId: string; timeZone: string; companyId: string }>;

export async function accessCompany(ctx: Context, user: UserRow, companyId: string): Promise<OwnCompany> {
  if (!(await accessFriendIds(ctx, user.id)).includes(companyId)) await accessGroup(ctx, user, companyId);
  return proven({ userId: user.id, timeZone: user.timeZone, companyId });
}

export interface KnownCompany extends Company {
  rhythm?: RhythmRow;
}

export type Standing = KnownCompany & { history: History };

/** My groups, my close friends, and the other friends with whom I have a rhythm. */
export async function accessCompanies(ctx: Context, user: UserRow) {
  const rhythms = new Map((await listRhythms(ctx.db, { userId: user.id })).map((row) => [row.companyId, row]));
  const groups = [...(await accessRosters(ctx, user.id))].map(([id, memberIds]) => ({
    id,
    isGroup: true,
    isClose: true,
    otherIds: [...memberIds].filter((memberId) => memberId !== user.id).sort(),
  }));
  const friends = (await accessFriendships(ctx, user)).map(({ friendId: id, label }) => ({
    id,
    isGroup: false,
    isClose: label === 'close_friend',
    otherIds: [id],
  }));
  return [...groups, ...friends]
    .map((company) => ({ ...company, rhythm: rhythms.get(company.id) }))
    .filter(({ isClose, rhythm }) => isClose || rhythm)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** What my own plans say of each company, and when I am going to one. Plans that I am not in never count, as I may not know of them. */
export async function readHistories<One extends Company>(ctx: Context, user: UserRow, companies: One[]) {
  const standings = companies.map((company) => ({ ...company, history: NO_HISTORY }));
  const myTimes: Interval[] = [];
  if (standings.length === 0) return { standings, myTimes };
  const amongIds = [...new Set(companies.flatMap(({ otherIds }) => otherIds))];
  for await (const gathering of accessGatherings(ctx, user, ctx.clock.now() - HISTORY_LENGTH, amongIds)) {
    for (const standing of standings) standing.history = historyWith(standing.history, standing, gathering);
    myTimes.push(...(gathering.coming?.myTimes ?? []));
  }
  return { standings, myTimes };
}

export async function accessRhythms(ctx: Context, user: UserRow) {
  const companies = await accessCompanies(ctx, user);
  const withRhythm = companies.flatMap(({ rhythm, ...company }) => (rhythm ? { ...company, rhythm } : []));
  return (await readHistories(ctx, user, withRhythm)).standings;
}

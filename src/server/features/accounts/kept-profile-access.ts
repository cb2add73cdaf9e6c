import type { Person } from '#contract/accounts/accounts.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import { findKeptPicture, listKept } from './kept-profile-queries.ts';
import { type PersonRow, presentPerson } from './present.ts';
import { findUserBy, listPeople } from './queries.ts';
import type { KeptProfileRow } from './rows.ts';

// After an unfriending or a block, a person is shown with the name and picture that the viewer last saw.
// A read must come through this file, unless all the people that it shows are the viewer's friends or current company.

/** With no kept copy, the person stays as they are. */
export function withKeptProfile<Row extends PersonRow>(person: Row, kept: KeptProfileRow | undefined): Row {
  if (!kept) return person;
  const { firstName, lastName, username, pictureId } = kept;
  return { ...person, firstName, lastName, username, pictureId };
}

/** The copies of these people that are kept for these viewers. There are usually none. */
export function accessKeptProfiles(ctx: Context, userId: string[], viewerId: string[]): Promise<KeptProfileRow[]> {
  return listKept(ctx.db, { userId, viewerId });
}

export async function asSeenBy<Row extends PersonRow>(ctx: Context, viewerId: string, people: Row[]): Promise<Row[]> {
  if (people.length === 0) return people;
  const kept = await accessKeptProfiles(ctx, [...new Set(people.map(({ id }) => id))], [viewerId]);
  const keptOf = new Map(kept.map((row) => [row.userId, row]));
  return people.map((person) => withKeptProfile(person, keptOf.get(person.id)));
}

export async function oneAsSeenBy(ctx: Context, viewerId: string, person: PersonRow): Promise<PersonRow> {
  return withKeptProfile(person, (await accessKeptProfiles(ctx, [person.id], [viewerId]))[0]);
}

/** Those of these people who still have an account, as the viewer may see them. */
export async function listAsSeenBy(ctx: Context, viewerId: string, ids: Iterable<string>): Promise<Person[]> {
  return (await asSeenBy(ctx, viewerId, await listPeople(ctx.db, ids))).map(presentPerson);
}

/** Like `namePeople`, for people from whom the viewer may have parted. */
export async function namePeopleFor(ctx: Context, viewerId: string, ids: Iterable<string>) {
  const people = new Map((await listAsSeenBy(ctx, viewerId, ids)).map((person) => [person.id, person]));
  return (id: string) => orNotFound(people.get(id));
}

/** A picture that has been replaced is served only to the viewers for whom it is kept. */
export async function accessPicture(ctx: Context, viewer: UserRow, pictureId: string): Promise<string | null> {
  const holder =
    (await findUserBy(ctx.db, 'pictureId', pictureId)) ??
    (await findKeptPicture(ctx.db, { pictureId, viewerId: viewer.id }));
  return orNotFound(holder).pictureId;
}

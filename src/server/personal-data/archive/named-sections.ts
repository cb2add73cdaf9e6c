import type { DataSection } from '#contract/personal-data/sections.ts';
import { standingOf } from '#core/plans/attendance.ts';
import { spansOf } from '#core/plans/grid/painting.ts';
import { accountIdsOf, findMember } from '#core/plans/plan.ts';
import { listAsSeenBy } from '#server/features/accounts/kept-profile-access.ts';
import { fullNameOf } from '#server/features/accounts/present.ts';
import type { StoredPhoto } from '#server/features/chat/rows.ts';
import { findGroupName } from '#server/features/groups/access.ts';
import { listMemberIds } from '#server/features/groups/queries.ts';
import { findIdea } from '#server/features/ideas/queries.ts';
import { presentNotification } from '#server/features/notifications/present.ts';
import type { NotificationRow } from '#server/features/notifications/rows.ts';
import { findPlan } from '#server/features/plans/queries.ts';
import type { Context } from '#server/platform/context.ts';
import { toJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import type { When } from '#server/platform/locales/when.ts';
import type { Row } from '../owned-rows.ts';
import { SECTIONS, type Section } from '../sections.ts';

// An id means nothing once the account is gone. So in the archive, each row also says who and what it refers to.

export const fileOfImage = (id: unknown) => (id ? `photos/${id}.webp` : null);

const fileOfPhoto = ({ photo }: Row) => fileOfImage((photo as { id: string } | null)?.id);

/** Looks up names for one download. It gives only what this person could see in the app. */
export function createNamer(ctx: Context, user: UserRow) {
  async function namesById(ids: unknown[]): Promise<Map<string, string>> {
    const people = ids.length > 0 ? await listAsSeenBy(ctx, user.id, ids.map(String)) : [];
    const nameOf = ({ firstName, lastName, username }: (typeof people)[number]) =>
      [firstName, lastName, username && `(@${username})`].filter(Boolean).join(' ');
    return new Map(people.map((person) => [person.id, nameOf(person)]));
  }

  async function people(ids: unknown[]): Promise<string[]> {
    return [...(await namesById(ids)).values()].sort();
  }

  const person = async (id: unknown) => (await people(id ? [id] : []))[0] ?? null;

  /** Null for a conversation that the person has left, which may have been renamed since. */
  async function readConversationName(id: string): Promise<string | null> {
    const mine = await ctx.db
      .selectFrom('members')
      .innerJoin('conversations', 'conversations.id', 'conversationId')
      .select(['name', 'friendId'])
      .where((row) => row.and({ conversationId: id, userId: user.id }))
      .executeTakeFirst();
    return mine ? (mine.name ?? person(mine.friendId)) : null;
  }

  const conversationNames = new Map<unknown, string | null>();

  async function conversation(id: unknown): Promise<string | null> {
    if (!conversationNames.has(id)) conversationNames.set(id, await readConversationName(String(id)));
    return conversationNames.get(id) ?? null;
  }

  return { ctx, user, namesById, people, person, conversation };
}

export type Namer = ReturnType<typeof createNamer>;
type Naming = (row: Row, namer: Namer) => Row | Promise<Row>;

const personIn =
  (column: string): Naming =>
  async (row, { person }) => ({ person: await person(row[column]) });

const ideaOf: Naming = async ({ ideaId }, { ctx }) => ({
  idea: (await findIdea(ctx.db, { id: String(ideaId) }))?.title ?? null,
});

const hostedPlan: Naming = async ({ id }, { ctx, namesById }) => {
  const plan = await findPlan(ctx.db, { id: String(id) });
  if (!plan) return {};
  const names = await namesById(accountIdsOf(plan.participants));
  const answers = plan.participants.map((one) => ({
    name: one.guest?.name ?? names.get(one.userId ?? ''),
    ...(plan.timing && { status: standingOf(plan, one) }),
  }));
  return { answers, file: fileOfImage(plan.photoId) };
};

/** What someone brings, and the times that they voted on, are stored with the plan and not with their answer. */
const answeredPlan: Naming = async ({ eventId }, { ctx, user, person }) => {
  const plan = await findPlan(ctx.db, { id: String(eventId) });
  const me = plan && findMember(plan, user.id);
  if (!plan || !me) return {};
  return {
    plan: plan.title,
    host: await person(plan.hostId),
    state: plan.state,
    location: plan.location,
    startsAt: plan.span.start,
    endsAt: plan.span.end,
    votedOn: plan.grid
      ? spansOf(plan.grid, me.painted ?? '').map(({ start, end, vote }) => ({ start, end, vote }))
      : plan.options.flatMap(({ id, start, end, firstDate, lastDate }) => {
          const when = firstDate ? { firstDate, lastDate } : { start, end };
          return me.votes[id] ? { ...when, vote: me.votes[id] } : [];
        }),
    brings: plan.items.filter(({ claimedBy }) => claimedBy === me.id).map(({ name }) => name),
  };
};

const wordedNotification: Naming = async (row, { ctx, user }) => {
  const actors = row.actorId === user.id ? [] : await listAsSeenBy(ctx, user.id, [String(row.actorId)]);
  const people = actors.map((actor) => ({ ...actor, pictureId: null, isSample: 0 as const }));
  const packed = (when: unknown) => (when ? toJson(when as When) : null);
  const stored = { ...(row as unknown as NotificationRow), when: packed(row.when), formerWhen: packed(row.formerWhen) };
  const { title, body } = presentNotification({ ...stored, people }, user);
  return { title, text: body };
};

const nameMessage: Naming = async (row, { conversation, people }) => ({
  conversation: await conversation(row.conversationId),
  people: await people((row.notice as { userIds: string[] } | null)?.userIds ?? []),
  file: fileOfPhoto(row),
  otherFiles: (row.photo as { others?: StoredPhoto[] } | null)?.others?.map(({ id }) => fileOfImage(id)),
});

const NAMINGS: { [Name in DataSection]?: Naming } = {
  account: ({ pictureId }, { user }) => ({ name: fullNameOf(user), file: fileOfImage(pictureId) }),
  images: ({ id }) => ({ file: fileOfImage(id) }),
  notifications: wordedNotification,
  friends: personIn('friendId'),
  friendRequests: personIn('addresseeId'),
  receivedRequests: personIn('requesterId'),
  receivedInvites: personIn('inviterId'),
  removedFriends: personIn('removedId'),
  keptProfiles: async (row, { person }) => ({ person: await person(row.viewerId), file: fileOfImage(row.pictureId) }),
  blocks: personIn('blockedId'),
  hiddenFrom: personIn('viewerId'),
  availabilityAsks: personIn('askedId'),
  conversations: async ({ conversationId: id }, { ctx, conversation, people }) => ({
    conversation: await conversation(id),
    people: await people(await listMemberIds(ctx.db, String(id))),
  }),
  joinRequests: async ({ conversationId: id }, { ctx }) => ({ conversation: await findGroupName(ctx, String(id)) }),
  messages: nameMessage,
  reactions: async (row, { conversation }) => ({ conversation: await conversation(row.conversationId) }),
  mentions: async (row, { conversation }) => ({ conversation: await conversation(row.conversationId) }),
  chatVotes: async (row, { conversation }) => ({ conversation: await conversation(row.conversationId) }),
  async writtenEntries({ planId }, { ctx, user }) {
    const plan = await findPlan(ctx.db, { id: String(planId) });
    return { plan: plan && findMember(plan, user.id) ? plan.title : null };
  },
  hostedPlans: hostedPlan,
  planAnswers: answeredPlan,
  ideas: async (row, { people, conversation }) => ({
    people: await people(row.audienceIds as string[]),
    conversation: row.groupId ? await conversation(row.groupId) : null,
    file: fileOfPhoto(row),
  }),
  ideaInterests: ideaOf,
  ideaClaims: ideaOf,
  rhythms: async ({ companyId: id }, { person, conversation }) => ({
    name: (await person(id)) ?? (await conversation(id)),
  }),
  feedback: ({ imageId }) => ({ file: fileOfImage(imageId) }),
  reports: personIn('reportedId'),
};

/** The sections of the export, whose rows keep all their fields and gain names. A named row can be large, so each is a page. */
export function nameSections(namer: Namer): Section[] {
  return SECTIONS.map((section) => {
    const naming = NAMINGS[section.name];
    if (!naming) return section;
    return {
      ...section,
      async *pages(ctx, user, columnsOf) {
        for await (const rows of section.pages(ctx, user, columnsOf)) {
          for (const row of rows) {
            await giveWay(ctx);
            yield [{ ...row, ...(await naming(row, namer)) }];
          }
        }
      },
    };
  });
}

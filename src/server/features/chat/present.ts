import type { Message } from '#contract/chat/messages.ts';
import { groupBy } from '#core/group-by.ts';
import { presentPerson } from '#server/features/accounts/present.ts';
import { isOrganising } from '#server/features/groups/access.ts';
import { presentLook } from '#server/features/groups/present.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { presentAlbum, presentFirstPhoto } from './album.ts';
import { type Dressed, messageIdOf, type Sender } from './dressed.ts';
import { unpackQuestion } from './questions/store.ts';
import type { MentionRow, ReactionRow } from './rows.ts';
import type { readConversation, Summary } from './summaries.ts';

export function emailOf(sender: Sender): string | null {
  return sender.showsEmail && sender.isViewersFriend ? sender.email : null;
}

export function presentMessage(dressed: Dressed) {
  const { conversationId, seq, rev, clientId, sender, content, replyTo, createdAt, editedAt } = dressed;
  return {
    id: messageIdOf(dressed),
    conversationId,
    seq,
    rev,
    clientId,
    sender: sender ? Object.assign(presentPerson(sender), { email: emailOf(sender) }) : null,
    content,
    mentions: dressed.mentions.length > 0 ? dressed.mentions.map(presentMention) : undefined,
    photo: presentFirstPhoto(dressed),
    album: presentAlbum(dressed),
    question: unpackQuestion(dressed),
    replyTo,
    eventId: dressed.eventId,
    ...presentNotice(dressed),
    reactions: presentReactions(dressed.reactions),
    createdAt,
    editedAt,
    pinnedAt: dressed.pinnedAt ?? undefined,
    isDeleted: dressed.isDeleted === 1,
  };
}

/** Release 0.1.0 can word only four types of notice, so the later ones travel in forms that it can show. */
function presentNotice({ notice, people }: Dressed): Pick<Message, 'notice' | 'news'> {
  if (!notice) return { notice: null };
  const { type } = fromJson(notice);
  const named = people.map(presentPerson);
  if (type === 'added' || type === 'removed' || type === 'left' || type === 'renamed')
    return { notice: { type, people: named } };
  return { notice: type === 'joined' ? { type: 'added', people: named } : null, news: type };
}

const presentMention = ({ userId, start, length }: MentionRow) => ({ userId, start, length });

function presentReactions(reactions: ReactionRow[]) {
  const groups = [...groupBy(reactions, ({ emoji }) => emoji)];
  return groups.map(([emoji, same]) => ({ emoji, userIds: same.map(({ userId }) => userId) }));
}

export function presentPage<Page extends { messages: Dressed[] }>(page: Page) {
  return { ...page, messages: page.messages.map(presentMessage) };
}

/** A cursor rides on the last hit, because the released route replies with a bare list. */
export function presentHits({ hits, hasMore }: { hits: Dressed[]; hasMore: boolean }) {
  const last = hasMore ? hits.at(-1) : undefined;
  return hits.map((hit) => ({ ...presentMessage(hit), next: hit === last ? hit : undefined }));
}

export function presentConversation(summary: Summary) {
  const { id, kind, name, friend, creatorId, seq, rev, joinedAfter, deliveredSeq, readSeq, unreadCount, activeAt } =
    summary;
  return {
    id,
    kind,
    eventId: summary.eventId,
    name,
    friend: friend ? presentPerson(friend) : null,
    creatorId,
    isOrganiser: isOrganising(summary),
    look:
      kind === 'group'
        ? {
            ...presentLook(summary, `/api/groups/${id}`),
            isChosen: Boolean(summary.emoji ?? summary.cover ?? summary.photoId),
          }
        : null,
    hasOpenLink: summary.linkToken !== null,
    needsApproval: summary.needsApproval === 1,
    memberCount: summary.memberCount ?? 0,
    canWrite: kind !== 'direct' || Boolean(friend?.friendId),
    isMuted: summary.isMuted === 1,
    mutesMentions: summary.mutesMentions === 1,
    sharing: summary.sharing,
    hasChosenSharing: summary.hasChosenSharing === 1,
    seq,
    rev,
    joinedAfter,
    deliveredSeq,
    readSeq,
    unreadCount,
    unreadMentions: summary.unreadMentions,
    lastMessage: summary.lastMessage ? presentMessage(summary.lastMessage) : null,
    activeAt,
  };
}

export function presentWithMembers({
  summary,
  members,
  link,
  waiting,
  pins,
}: Awaited<ReturnType<typeof readConversation>>) {
  return {
    ...presentConversation(summary),
    members: members.map(({ joinedAfter, deliveredSeq, shownReadSeq, ...member }) => ({
      ...presentPerson(member),
      isOrganiser: isOrganising({ ...member, userId: member.id, creatorId: summary.creatorId }),
      joinedAfter,
      deliveredSeq,
      readSeq: shownReadSeq,
    })),
    link,
    waiting: waiting.map(presentPerson),
    pins: pins.length > 0 ? pins.map(presentMessage) : undefined,
  };
}

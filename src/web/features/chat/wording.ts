import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Conversation } from '#contract/chat/conversations.ts';
import type { Message, NoticeType } from '#contract/chat/messages.ts';
import { contentSeenBy } from '#core/questions/content.ts';
import { directedBy } from '#core/text/direction.ts';
import { withoutMarks } from '#core/text/marks.ts';
import { DAY } from '#core/time/instant.ts';
import { wallTimeOn } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fullName } from '#web/features/accounts/person.tsx';
import { useIsBlocked } from '#web/features/friends/safety/use-blocks.ts';
import { nameUpTo } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { isNotice } from './notice.ts';
import { summarizePhotos } from './photos/summary.ts';
import { useTypists } from './sync/typists.ts';

const nameUpToFour = nameUpTo(4);
const MOST_TYPISTS_NAMED = 2;

/** How conversations, people and messages are named, the same in the list and in a thread. */
export function useWording() {
  const { t } = useTranslation();
  const { user } = useAccount();
  const formats = useFormats();
  const isBlocked = useIsBlocked();

  const isFolded = (message: Message, { kind }: Conversation) =>
    kind !== 'direct' && !isNotice(message) && isBlocked(message.sender);

  /** Gives the first name, or the full name if someone else `among` these people has the same first name. */
  function nameOf(named: Person | null | undefined, among: Person[] = []): string {
    // A message keeps its sender's name as it was when loaded, while the list of members is kept up to date.
    const person = among.find(({ id }) => id === named?.id) ?? named;
    if (!person) return t('chat.gone');
    if (person.id === user.id) return t('chat.you');
    const hasNamesake = among.some(({ id, firstName }) => id !== person.id && firstName === person.firstName);
    return hasNamesake ? fullName(person) : person.firstName;
  }

  const listOf = (names: string[]) => nameUpToFour(formats, names);
  const namesOf = (people: Person[]) => listOf(people.map(({ firstName }) => firstName)) || t('chat.gone');

  function arrivalOf(people: Person[]): string {
    if (people.length > 1) return t('groups.joined_several', { people: namesOf(people) });
    return people[0]?.id === user.id ? t('groups.joined_mine') : t('groups.joined', { people: namesOf(people) });
  }

  function noticeOf({ sender, notice, content }: Message, type: NoticeType): string {
    if (type === 'joined') return arrivalOf(notice?.people ?? []);
    if (type === 'link_opened' || type === 'link_guarded' || type === 'link_closed') return t(`groups.${type}`);
    const key = sender?.id === user.id ? (`groups.${type}_mine` as const) : (`groups.${type}` as const);
    return t(key, { name: nameOf(sender), people: namesOf(notice?.people ?? []), title: content });
  }

  function textOf(message: Message): string {
    const { notice, news, content, isDeleted, eventId, question } = message;
    if (isDeleted) return t('chat.deleted');
    if (eventId) return directedBy(content, t('chat.plan', { title: content }));
    if (question) return directedBy(question.text, t('chat.question', { text: question.text }));
    const type = news ?? notice?.type;
    if (type) return noticeOf(message, type);
    return directedBy(withoutMarks(content, message.mentions)) || summarizePhotos(message);
  }

  /** A message as it was typed. A poll comes with its choices, apart from those that are folded. */
  function shownContentOf({ content, question }: Message, { kind }: Conversation): string {
    return question ? contentSeenBy(user.id, (id) => kind !== 'direct' && isBlocked({ id }), question) : content;
  }

  return {
    isFolded,
    listOf,
    nameOf,
    textOf,
    shownContentOf,
    searchedTextOf: (message: Message, conversation: Conversation) =>
      message.question ? shownContentOf(message, conversation) : textOf(message),
    titleOf: ({ name, friend }: Conversation) => name ?? (friend ? fullName(friend) : t('chat.gone')),
    previewOf(message: Message, conversation: Conversation): string {
      if (isFolded(message, conversation)) return t('chat.folded');
      const isNamed = !isNotice(message) && (conversation.kind !== 'direct' || message.sender?.id === user.id);
      const text = textOf(message);
      return isNamed ? directedBy(text, t('chat.said', { name: nameOf(message.sender), text })) : text;
    },
  };
}

/** Names a day as "today", "yesterday" or its weekday during the last week, and by its date before that. */
export function useDayNames() {
  const formats = useFormats();
  const today = useToday();

  function dayOf(createdAt: string, style: 'full' | 'dayMonth'): string {
    const day = dateAt(formats.zone, Date.parse(createdAt));
    const age = wallTimeOn(today) - wallTimeOn(day);
    if (age <= DAY) return formats.daysAgo(age);
    if (age < 7 * DAY) return formats.date(day, 'longWeekday');
    return formats.date(day, day.slice(0, 4) === today.slice(0, 4) ? style : 'withYear');
  }

  function timeOrDayOf(createdAt: string): string {
    const instant = Date.parse(createdAt);
    return dateAt(formats.zone, instant) === today ? formats.time(instant) : dayOf(createdAt, 'dayMonth');
  }

  return { dayOf, timeOrDayOf };
}

export function useTypingText({ id, kind }: Conversation): string | undefined {
  const { t } = useTranslation();
  const formats = useFormats();
  const names = useTypists(id);
  if (names.length === 0) return undefined;
  if (names.length > MOST_TYPISTS_NAMED) return t('groups.many_typists', { total: names.length });
  return kind === 'direct' ? t('chat.typing') : t('chat.typists', { count: names.length, names: formats.list(names) });
}

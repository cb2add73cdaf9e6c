import { type Language, languageOfSetting } from '#contract/language.ts';
import type { NotificationKind } from '#contract/notifications/kinds.ts';
import { firstNameOf, type PersonRow, presentPerson } from '#server/features/accounts/present.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { type MessageValues, translate } from '#server/platform/locales/translate.ts';
import { sayWhen } from '#server/platform/locales/when.ts';
import { groupIdOf, type NewsGroup } from './access.ts';

const NAMES_SHOWN = 2;

/** Gives, for example, "Ana, Ben and 3 others". */
function listNames(people: PersonRow[], language: Language): string {
  const names = people.map(firstNameOf);
  const others = translate(language, 'others', { limit: names.length - NAMES_SHOWN });
  return new Intl.ListFormat(language).format(
    names.length > NAMES_SHOWN + 1 ? [...names.slice(0, NAMES_SHOWN), others] : names,
  );
}

/** News of a moved date also names the time that it replaces, if there was one. */
export function wordBody(language: Language, kind: NotificationKind, values: MessageValues): string {
  const isReplacement = values.formerWhen && (kind === 'date_moved' || kind === 'date_retimed');
  return translate(language, isReplacement ? `${kind}_instead` : `${kind}_body`, values);
}

export function presentNotification(group: NewsGroup, reader: UserRow) {
  const language = languageOfSetting(reader.language);
  const { kind, detail, path, people, isRead, createdAt } = group;
  const values = {
    detail,
    names: listNames(people, language),
    limit: people.length,
    when: group.when ? sayWhen(fromJson(group.when), reader) : '',
    formerWhen: group.formerWhen ? sayWhen(fromJson(group.formerWhen), reader) : '',
  };
  return {
    id: groupIdOf(group),
    kind,
    title: translate(language, `${kind}_title`, values),
    body: wordBody(language, kind, values),
    path,
    people: people.slice(0, NAMES_SHOWN + 1).map(presentPerson),
    isRead: isRead === 1,
    createdAt,
  };
}

export function countUnread(groups: NewsGroup[]): number {
  return groups.filter(({ isRead }) => !isRead).length;
}

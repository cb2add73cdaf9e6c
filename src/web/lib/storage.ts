type Key =
  | 'theme'
  | 'mode'
  | 'language'
  | 'signedIn'
  | 'session'
  | 'googleSource'
  | 'googleReturn'
  | 'microsoftSource'
  | 'microsoftReturn'
  | 'consentPurpose'
  | 'calendarStep'
  | 'awaitedCalendar'
  | 'hoursOwedBy'
  | 'drafts'
  | 'pollForm'
  | 'guestName'
  | 'namesakes'
  | 'calendarChoice'
  | 'company'
  | 'skinTone'
  | 'recentEmoji'
  | 'joining'
  | 'push'
  | 'declinedZone'
  | 'installGuideSeen'
  | 'installGuideShownAt'
  | 'reloadedAt';

/** Local storage throws where it is blocked or full. Nothing kept here is needed for the app to work. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const over = (area: () => Storage) => ({
  get: (key: Key) => attempt(() => area().getItem(`bientot.${key}`)) ?? undefined,
  set: (key: Key, value: string) => attempt(() => area().setItem(`bientot.${key}`, value)),
  remove: (key: Key) => attempt(() => area().removeItem(`bientot.${key}`)),
});

export const storage = over(() => localStorage);
/** Lasts as long as this tab. */
export const tabStorage = over(() => sessionStorage);

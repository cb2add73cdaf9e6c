type Key =
  | 'theme'
  | 'mode'
  | 'language'
  | 'signedIn'
  | 'googleSource'
  | 'googleReturn'
  | 'drafts'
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

export const storage = {
  get: (key: Key) => attempt(() => localStorage.getItem(`bientot.${key}`)) ?? undefined,
  set: (key: Key, value: string) => attempt(() => localStorage.setItem(`bientot.${key}`, value)),
  remove: (key: Key) => attempt(() => localStorage.removeItem(`bientot.${key}`)),
};

export const CATEGORIES = ['games', 'films', 'diy', 'others'] as const;
export type Category = (typeof CATEGORIES)[number];

/** The kinds of idea within the `others` category. A trip is matched to a whole weekend. */
export const OUTINGS = ['meal', 'walk', 'sport', 'trip'] as const;
export type Outing = (typeof OUTINGS)[number];

export const AUDIENCES = ['friends', 'chosen', 'group', 'me'] as const;
export type Audience = (typeof AUDIENCES)[number];

export const INTERESTS = ['want', 'seen', 'veto'] as const;
export type Interest = (typeof INTERESTS)[number];

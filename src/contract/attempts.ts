// A request that a page has given up on may still be on its way, and must not undo what the person did next.

/** On a write: a random id for this one try. */
export const ATTEMPT_HEADER = 'x-attempt';
/** On a write: the ids of the page's earlier tries that got no answer, joined by commas. They are refused from then on. */
export const GIVEN_UP_HEADER = 'x-given-up';
export const MAX_GIVEN_UP = 20;
/** How many of them a server remembers, for all its pages. The oldest are forgotten first. */
export const MAX_GIVEN_UP_KEPT = 50_000;
/** How many values of one field an edit may say that it has seen. */
export const MAX_VALUES_SEEN = 20;

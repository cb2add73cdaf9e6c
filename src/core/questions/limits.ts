// A chat's question and all its choices must fit in one message's `content`.

export const MAX_QUESTION_LENGTH = 200;
/** A choice may become a plan's place, so keep this within `MAX_LOCATION_LENGTH`. */
export const MAX_CHOICE_LENGTH = 120;
export const MIN_CHOICES = 2;
export const MAX_CHOICES = 30;

/** How many of a conversation's open questions are listed. They are the latest. */
export const MAX_OPEN_QUESTIONS = 20;

/** In a larger conversation, a vote is announced as a topic, and the message is not sent to everyone again. */
export const MAX_READERS_SENT_EACH_VOTE = 30;

import { isFolded, type Question } from './question.ts';

/** A chat's question as plain text, in no language. It is what search looks in, and what an older client shows. */
export const contentOf = ({ text, choices }: { text: string; choices: string[] }) =>
  [`📊 ${text}`, ...choices.map((choice) => `• ${choice}`)].join('\n');

/** The same, without the choices that are folded for a reader. */
export function contentSeenBy(
  readerId: string,
  isBlocked: (userId: string) => boolean,
  { text, choices }: Question & { text: string },
): string {
  const shown = choices.filter(
    ({ addedBy, voterIds }) =>
      !isFolded({ isFromBlocked: addedBy !== null && isBlocked(addedBy), isPicked: voterIds.includes(readerId) }),
  );
  return contentOf({ text, choices: shown.map((choice) => choice.text) });
}

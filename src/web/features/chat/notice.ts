import type { Message } from '#contract/chat/messages.ts';

/** A line about the group, which nobody wrote. */
export const isNotice = ({ notice, news }: Message) => Boolean(notice ?? news);

import { useMemo } from 'react';
import { findMentions } from '#core/chat/mentions.ts';
import type { Outgoing } from '../outbox/outgoing.ts';
import { MessageText } from '../text/message-text.tsx';
import { useMentionable } from './use-mentionable.ts';

/** Finds the mentions by the server's own rule, so that the text looks the same before and after it is stored. */
export function WaitingText({ outgoing: { content, mentionIds }, isLarge }: { outgoing: Outgoing; isLarge: boolean }) {
  const people = useMentionable();
  const mentions = useMemo(
    () => findMentions(content, people, { meantIds: mentionIds }),
    [content, people, mentionIds],
  );
  return <MessageText text={content} {...{ mentions, isLarge }} />;
}

import { useMemo } from 'react';
import { useAccount } from '#web/features/accounts/account.tsx';
import { useThread } from '../thread/thread-context.ts';

/** Whom I can mention in the open conversation. In the message at `seq`, that leaves out those who joined after it. */
export function useMentionable(seq = Infinity) {
  const myId = useAccount().user.id;
  const { kind, members } = useThread().conversation;
  return useMemo(
    () => (kind === 'direct' ? [] : members.filter(({ id, joinedAfter }) => id !== myId && joinedAfter < seq)),
    [kind, members, myId, seq],
  );
}

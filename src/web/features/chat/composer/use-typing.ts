import { useEffect, useMemo } from 'react';
import { SECOND } from '#core/time/instant.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { sendFrame } from '#web/lib/socket/socket.ts';

/** The typing frame is repeated this often, because other pages stop showing it after 3 seconds. */
const REPEAT_AFTER = 2 * SECOND;

export function useTyping(conversationId: string) {
  const { id: userId, firstName, lastName, email } = useAccount().user;
  const typing = useMemo(() => {
    const data = { conversationId, userId, user: { firstName, lastName, email } };
    let announcedAt = 0;
    return {
      start() {
        if (Date.now() - announcedAt < REPEAT_AFTER) return;
        announcedAt = Date.now();
        sendFrame({ type: 'typing_start', data });
      },
      stop() {
        if (announcedAt) sendFrame({ type: 'typing_stop', data });
        announcedAt = 0;
      },
    };
  }, [conversationId, userId, firstName, lastName, email]);
  useEffect(() => typing.stop, [typing]);
  return typing;
}

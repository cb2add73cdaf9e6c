import { onFrames } from '#web/lib/socket/frames.ts';
import { connection } from '#web/lib/socket/state.ts';
import { onlineFriends } from './presence.tsx';

const allBut = (userId: string) => onlineFriends.get().filter((id) => id !== userId);

export function followPresence(signal: AbortSignal): void {
  onFrames(
    {
      users_online_list: ({ userIds }) => onlineFriends.set(userIds),
      user_online: ({ userId }) => onlineFriends.set([...allBut(userId), userId]),
      user_offline: ({ userId }) => onlineFriends.set(allBut(userId)),
    },
    signal,
  );
  // While the socket is disconnected we can't know who is online, so nobody is shown as online.
  const stop = connection.subscribe(() => connection.get().status === 'connected' || onlineFriends.set([]));
  signal.addEventListener('abort', stop);
}

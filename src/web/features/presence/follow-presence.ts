import { refreshSoon } from '#web/lib/api/refresh-soon.ts';
import { onFrames } from '#web/lib/socket/frames.ts';
import { connection } from '#web/lib/socket/state.ts';
import { onlineFriends } from './presence.tsx';

const allBut = (userId: string) => onlineFriends.get().filter((id) => id !== userId);

function show(userIds: string[]): void {
  onlineFriends.set(userIds);
  refreshSoon(['/api/friends']);
}

export function followPresence(signal: AbortSignal): void {
  onFrames(
    {
      users_online_list: ({ userIds }) => show(userIds),
      user_online: ({ userId }) => show([...allBut(userId), userId]),
      user_offline: ({ userId }) => show(allBut(userId)),
    },
    signal,
  );
  // While the socket is disconnected we can't know who is online, so nobody is shown as online.
  const stop = connection.subscribe(() => connection.get().status === 'connected' || onlineFriends.set([]));
  signal.addEventListener('abort', stop);
}

import { t } from 'i18next';
import { UserPlus } from 'lucide-react';
import { isWanted } from '#web/features/notifications/is-wanted.ts';
import { onFrames } from '#web/lib/socket/frames.ts';
import { toast } from '#web/lib/toast.ts';

async function announce(title: string, href: string): Promise<void> {
  if (await isWanted('friendRequests')) toast({ title, href, icon: UserPlus });
}

export function followFriends(signal: AbortSignal): void {
  onFrames(
    {
      friend_request: ({ requester }) => announce(t('live.request', { name: requester.firstName }), '/friends'),
      friend_request_response: ({ status, addressee: { id, firstName: name } }) =>
        status === 'accepted'
          ? announce(t('live.accepted', { name }), `/friend/${id}`)
          : announce(t('live.declined', { name }), '/friends'),
    },
    signal,
  );
}

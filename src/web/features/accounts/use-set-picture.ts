import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { updateSessionUser } from './use-session.ts';

export function useSetPicture() {
  return useAction({
    run: (body: Blob) => send('PUT /api/profile/picture', { body }),
    subject: ['picture'],
    onSuccess: updateSessionUser,
    failure: false,
  });
}

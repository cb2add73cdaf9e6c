import { useTranslation } from 'react-i18next';
import type { FriendRequest } from '#contract/friends/friends.ts';
import { ROW_ACTIONS } from '#web/features/accounts/person.tsx';
import { Button } from '#web/ui/button.tsx';
import { useAnswerRequest, useCancelRequest } from './use-requests.ts';

export function AnswerButtons({ id, person }: Pick<FriendRequest, 'id' | 'person'>) {
  const { t } = useTranslation();
  const answer = useAnswerRequest(id, person);
  return (
    <div className={ROW_ACTIONS}>
      <Button disabled={answer.isPending} onClick={() => answer.mutate('declined')}>
        {t('friends.decline')}
      </Button>
      <Button variant="primary" disabled={answer.isPending} onClick={() => answer.mutate('accepted')}>
        {t('friends.accept')}
      </Button>
    </div>
  );
}

export function CancelButton({ id }: { id: string }) {
  const { t } = useTranslation();
  const cancel = useCancelRequest(id);
  return (
    <Button isBusy={cancel.isPending} onClick={() => cancel.mutate()}>
      {t('friends.cancel_request')}
    </Button>
  );
}

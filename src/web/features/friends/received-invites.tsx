import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { ReceivedInvite } from '#contract/friends/friends.ts';
import { PersonRow, ROW_ACTIONS } from '#web/features/accounts/person.tsx';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { invitesQuery } from './queries.ts';
import { useAnswerInvite } from './use-invites.ts';

function InviterRow({ inviter, isTrusted }: ReceivedInvite) {
  const { t } = useTranslation();
  const { accept, dismiss } = useAnswerInvite(inviter);
  return (
    <PersonRow person={inviter} detail={t(isTrusted ? 'invite.trusted' : 'invite.untrusted')}>
      <div className={ROW_ACTIONS}>
        <Button onClick={dismiss}>{t('invite.dismiss')}</Button>
        <Button variant="primary" onClick={accept}>
          {t('friends.add')}
        </Button>
      </div>
    </PersonRow>
  );
}

/** The one-tap "Add" for the invite link that I opened last. It draws nothing once every link is answered. */
export function ReceivedInvites() {
  const invites = useQuery(invitesQuery).data ?? [];
  if (invites.length === 0) return null;
  return (
    <Card>
      <Folded items={invites} limit={1}>
        {(shown) => (
          <Rows>
            {shown.map((invite) => (
              <InviterRow key={invite.inviter.id} {...invite} />
            ))}
          </Rows>
        )}
      </Folded>
    </Card>
  );
}

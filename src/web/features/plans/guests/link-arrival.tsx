import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, Merge } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { isOwnRefusal, isRefusedAs, messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { guestCalls, usePlanAction } from '../calls.ts';
import { LIGHT, pathOfPlan } from '../queries.ts';
import { meIn } from '../standing.ts';

interface ArrivalProps {
  plan: Plan;
  token: string;
  date?: string;
  secret: string;
  /** The link has been used, or turned down. */
  onDone: () => void;
}

function useOwner({ token, secret }: ArrivalProps, enabled: boolean) {
  const queryFn = () => send('POST /api/guest/:token/personal-link/owner', { params: { token }, body: { secret } });
  return useQuery({ queryKey: ['personal link', token, secret], queryFn, enabled });
}

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useTranslation();
  const retry = !isOwnRefusal(error) && <Button onClick={onRetry}>{t('common.retry')}</Button>;
  return (
    <Notice tone="error" action={retry}>
      {messageOf(error)}
    </Notice>
  );
}

/** A personal link takes no tap, unless this browser has answered as someone else. */
export function GuestArrival(props: ArrivalProps) {
  const { plan, token, date, secret, onDone } = props;
  const { t } = useTranslation();
  const open = usePlanAction(plan.id, guestCalls(token, date).openLink, { failure: false, onSuccess: onDone });
  const arrive = useEffectEvent(() => open.mutate({ secret }));
  useEffect(() => arrive(), []);
  const mustChoose = isRefusedAs(open.error, 'already_another_guest');
  const owner = useOwner(props, mustChoose);
  if (!open.error) return null;
  if (!mustChoose) return <Failure error={open.error} onRetry={() => open.mutate(open.variables)} />;
  if (!owner.data) return owner.error && <Failure error={owner.error} onRetry={owner.refetch} />;
  const names = { name: owner.data.name, other: meIn(plan)?.name ?? '' };
  return (
    <Dialog title={t('guests.link_of', names)} description={t('guests.already_other', names)} onClose={onDone}>
      <Rows>
        {(['merge', 'switch'] as const).map((ifAnother) => (
          <Row
            key={ifAnother}
            leading={
              ifAnother === 'merge' ? <IconTile icon={Merge} tint={1} /> : <IconTile icon={ArrowLeftRight} tint={2} />
            }
            title={t(`guests.${ifAnother}`)}
            detail={t(`guests.${ifAnother}_hint`)}
            onClick={() => open.mutate({ secret, ifAnother })}
          />
        ))}
      </Rows>
      <Button onClick={onDone}>{t('guests.stay')}</Button>
    </Dialog>
  );
}

/** Someone who is signed in may only be looking at a friend's link, so nothing passes to their account unasked. */
export function MemberArrival(props: ArrivalProps) {
  const { token, secret, onDone } = props;
  const { t } = useTranslation();
  const owner = useOwner(props, true);
  const adopt = useAction({
    run: () =>
      send('POST /api/guest/:token/personal-link/adopt', { params: { token }, query: LIGHT, body: { secret } }),
    onSuccess: ({ id }) => navigate(pathOfPlan(id), { replace: true }),
  });
  // An earlier try whose reply was lost may have used the link up. The page behind this dialog then leads to the plan.
  const onError = (error: unknown) => isRefusedAs(error, 'personal_link_dead') && onDone();
  if (!owner.data) return owner.error && <Failure error={owner.error} onRetry={owner.refetch} />;
  return (
    <Dialog title={t('guests.link_of', owner.data)} description={t('guests.adopt_hint', owner.data)} onClose={onDone}>
      <div className="grid grid-cols-2 gap-2">
        <Button onClick={onDone}>{t('guests.not_me')}</Button>
        <Button variant="primary" isBusy={adopt.isPending} onClick={() => adopt.mutate(undefined, { onError })}>
          {t('guests.is_me')}
        </Button>
      </div>
    </Dialog>
  );
}

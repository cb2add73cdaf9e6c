import { useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { KindIcon } from '#web/features/calendars/kind-icon.tsx';
import { sourcesQuery } from '#web/features/calendars/use-sources.ts';
import WriteBackSwitch from '#web/features/calendars/write-back/write-back-switch.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { APP_NAME } from '#web/ui/logo.tsx';
import { AsWritten, Row } from '#web/ui/row.tsx';
import { feedQuery } from '../queries.ts';
import type { Original } from './copies.ts';
import { Ways } from './ways.tsx';

function ResetButton() {
  const { t } = useTranslation();
  const reset = useAction({ run: () => send('POST /api/plan-feed/reset') });
  return (
    <ConfirmButton
      title={t('calendar_ways.reset_question')}
      description={t('calendar_ways.reset_hint')}
      action={t('calendar_ways.reset')}
      onConfirm={() => reset.mutate()}
      button={{ variant: 'quiet', icon: RotateCcw, isBusy: reset.isPending }}
    />
  );
}

/** Without `original`, it is about all my plans. */
type MemberDialogProps = { original?: Original; isGoing?: boolean; onClose: () => void };

export default function MemberDialog({ original, isGoing = true, onClose }: MemberDialogProps) {
  const { t } = useTranslation();
  const writable = useQuery(sourcesQuery).data?.filter(({ writeBack }) => writeBack) ?? [];
  const isWriting = writable.some(({ writeBack }) => writeBack?.isOn);
  const betterWay = isWriting ? 'on' : writable.length > 0 ? 'offered' : undefined;
  // A calendar reads the feed just after I subscribe in another app, so this is read again when I come back.
  const feed = useQuery({ ...feedQuery, staleTime: 0, refetchOnWindowFocus: true });
  const ways = (
    <Ways
      feed={feed.data && { ...feed.data, name: APP_NAME }}
      holds={isGoing ? 'my_plans' : 'not_this_plan'}
      original={original}
      betterWay={betterWay}
    />
  );
  return (
    <Dialog
      title={t(original ? 'add_to_calendar.title' : 'plan_feed.title')}
      description={betterWay === 'offered' ? t('calendar_ways.quickest') : undefined}
      onClose={onClose}
    >
      {writable.map((source) => (
        <fieldset key={source.id} aria-label={source.name} className="wrap-anywhere -mt-2 min-w-0">
          <Row
            leading={<KindIcon kind={source.kind} />}
            title={<AsWritten>{source.name}</AsWritten>}
            detail={<AsWritten>{t(`source_kinds.${source.kind}`)}</AsWritten>}
          />
          <div className="min-[22rem]:pl-15">
            <WriteBackSwitch source={source} />
          </div>
        </fieldset>
      ))}
      {/* A copy needs no feed, so it is offered even if the feed's address can't be had. */}
      {original && (feed.isError || feed.isPaused) ? (
        ways
      ) : (
        <Loaded query={feed} placeholder={<Skeleton className="h-80" />}>
          {() => ways}
        </Loaded>
      )}
      {!original && <ResetButton />}
    </Dialog>
  );
}

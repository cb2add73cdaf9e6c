import { useQuery } from '@tanstack/react-query';
import { CalendarSync, Copy, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { copyLink } from '#web/features/friends/copy-link.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { feedQuery } from '../queries.ts';

function Feed({ url }: { url: string }) {
  const { t } = useTranslation();
  const reset = useAction({ run: () => send('POST /api/plan-feed/reset') });
  return (
    <>
      <TextField label={t('plan_feed.address')} readOnly value={url} onFocus={(event) => event.target.select()} />
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonAnchor href={url.replace(/^https?/, 'webcal')} variant="primary">
          {t('plan_feed.open')}
        </ButtonAnchor>
        <Button icon={Copy} onClick={() => copyLink(url)}>
          {t('invite.copy')}
        </Button>
        <ConfirmButton
          title={t('plan_feed.reset_question')}
          description={t('plan_feed.reset_hint')}
          action={t('plan_feed.reset')}
          onConfirm={() => reset.mutate()}
          button={{ icon: RotateCcw, isBusy: reset.isPending }}
        />
      </div>
    </>
  );
}

/** The address is made when it is first read, so only those who open this have one. */
function FeedDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={t('plan_feed.title')} description={t('plan_feed.private')} onClose={onClose}>
      <Loaded query={useQuery(feedQuery)}>{({ url }) => <Feed url={url} />}</Loaded>
    </Dialog>
  );
}

export function FeedRow() {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Row
        leading={<IconTile icon={CalendarSync} />}
        title={t('plan_feed.title')}
        detail={t('plan_feed.hint')}
        onClick={() => setOpen(true)}
      />
      {isOpen && <FeedDialog onClose={() => setOpen(false)} />}
    </>
  );
}

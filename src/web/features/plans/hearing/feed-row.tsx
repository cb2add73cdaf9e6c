import { CalendarSync, CalendarX, Copy, ExternalLink } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Hearing } from '#contract/plans/hearing.ts';
import { copyLink } from '#web/features/friends/copy-link.ts';
import { platform } from '#web/lib/device/platform.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Summary } from '#web/ui/summary.tsx';
import { useStop } from './calls.ts';
import { subscribeLinksOf } from './subscribe-links.ts';
import { WayTile } from './way-tile.tsx';

type FeedProps = { token: string; hearing: Hearing; title: string };

function FeedDialog({ token, hearing, title, onClose }: FeedProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const { feedUrl, isFeedFollowed } = hearing;
  const links = subscribeLinksOf(feedUrl, title);
  const reset = useStop(token, 'feed');
  const isApple = platform() === 'ios' || navigator.userAgent.includes('Macintosh');
  // Android has no app that opens a webcal address.
  const others = platform() === 'android' ? [] : ([isApple ? 'google' : 'apple'] as const);
  const link = (app: keyof typeof links, variant?: 'primary') => (
    <ButtonAnchor
      key={app}
      href={links[app]}
      variant={variant}
      {...(app !== 'apple' && { target: '_blank', rel: 'noreferrer', icon: ExternalLink })}
    >
      {t(`hearing.apps.${app}`)}
    </ButtonAnchor>
  );
  return (
    <Dialog title={t('hearing.feed')} description={t('hearing.feed_delay')} onClose={onClose}>
      <div className="flex flex-col gap-2">
        {link(isApple ? 'apple' : 'google', 'primary')}
        {others.map((app) => link(app))}
        <div className="flex flex-wrap gap-2 *:grow">{[link('outlook'), link('work')]}</div>
      </div>
      {platform() === 'android' && <p className="text-sm text-subtle">{t('hearing.google_help')}</p>}
      <details className="group -my-2">
        <Summary>{t('hearing.other_app')}</Summary>
        <div className="flex flex-col gap-2 pb-2">
          <TextField
            label={t('hearing.feed_address')}
            readOnly
            value={feedUrl}
            onFocus={(event) => event.target.select()}
          />
          <Button icon={Copy} onClick={() => copyLink(feedUrl)}>
            {t('invite.copy')}
          </Button>
        </div>
      </details>
      {isFeedFollowed && (
        <ConfirmButton
          title={t('hearing.feed_stop_question')}
          description={t('hearing.feed_stop_hint')}
          action={t('hearing.feed_stop')}
          onConfirm={() => reset.mutate()}
          button={{ variant: 'quiet', icon: CalendarX, isBusy: reset.isPending }}
        />
      )}
    </Dialog>
  );
}

export function FeedRow(props: FeedProps) {
  const { t } = useTranslation();
  const isOn = props.hearing.isFeedFollowed;
  return (
    <DialogRow
      leading={<WayTile icon={CalendarSync} tint={3} isOn={isOn} />}
      title={t(isOn ? 'hearing.feed_on' : 'hearing.feed')}
      detail={t('hearing.feed_hint')}
      dialog={(close) => <FeedDialog {...props} onClose={close} />}
    />
  );
}

import { CalendarSync, Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { copyLink } from '#web/features/friends/copy-link.ts';
import { platform } from '#web/lib/device/platform.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { LinkField } from '#web/ui/link-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Summary } from '#web/ui/summary.tsx';
import { type App, brandOf, rememberChoice } from './choice.ts';
import { anchorTo, type Feed, isOutOfReach, subscribeLinkOf } from './subscribe-links.ts';

/** What the feed holds. A member's has a plan only once they are going to it. */
export type Holds = 'this_plan' | 'my_plans' | 'not_this_plan';

type FeedWayProps = { feed: Feed; holds: Holds; app: App; leads: boolean };

export function FeedWay({ feed, holds, app, leads }: FeedWayProps) {
  const { t } = useTranslation();
  const brand = brandOf(app);
  const remember = () => rememberChoice({ way: 'feed', app });
  const isUnreachable = isOutOfReach(feed, app);
  // Android usually has no app that opens a webcal address.
  const hasLink = app !== 'other' || platform() !== 'android';
  function copyAddress(): void {
    remember();
    void copyLink(feed.url);
  }
  const address = (
    <div className="flex flex-col gap-2">
      <p className="text-sm text-subtle">{t(`calendar_ways.by_hand.${hasLink ? brand : 'android'}`)}</p>
      <LinkField label={t('calendar_ways.address')} hint={t('calendar_ways.private')} url={feed.url} />
      <Button icon={Copy} variant={leads && !hasLink ? 'primary' : 'secondary'} onClick={copyAddress}>
        {t('invite.copy')}
      </Button>
    </div>
  );
  return (
    <div className="-mt-2 flex flex-col gap-1">
      <Row
        leading={<IconTile icon={CalendarSync} tint={3} />}
        title={t('calendar_ways.feed')}
        detail={`${t(`calendar_ways.holds.${holds}`)} ${t(`calendar_ways.delay.${brand}`)}`}
      />
      <div className="flex flex-col gap-2">
        {isUnreachable && (
          <Notice tone="warning">{t('calendar_ways.out_of_reach', { app: t(`calendar_ways.brands.${brand}`) })}</Notice>
        )}
        {hasLink && (
          <ButtonAnchor
            {...anchorTo(subscribeLinkOf(feed, app))}
            variant={leads ? 'primary' : 'secondary'}
            onClick={remember}
          >
            {t(`calendar_ways.subscribe.${brand}`)}
          </ButtonAnchor>
        )}
        {app === 'google' && platform() !== 'desktop' && !isUnreachable && (
          <p className="text-sm text-subtle">{t('calendar_ways.google_on_phone')}</p>
        )}
        {app === 'other' && address}
      </div>
      {app !== 'other' && (
        <details className="-mb-3">
          <Summary className="text-sm">{t('calendar_ways.add_by_hand')}</Summary>
          <div className="pb-3">{address}</div>
        </details>
      )}
    </div>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Share2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { joinSharedText } from '#core/text/shared-text.ts';
import { forgetShare, readShare } from '#web/lib/device/incoming-share.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Columns, MAIN_ACTION, Page } from '#web/ui/page.tsx';
import { SharedPreview } from '../sharing/shared-preview.tsx';
import { ToChat } from '../sharing/to-chat.tsx';
import { ToPark } from '../sharing/to-park.tsx';

/** The share goes first, so that Back or a reload can't put it in a second place by mistake. */
async function leaveFor(path: string): Promise<void> {
  await forgetShare();
  navigate(path, { replace: true });
}

function NothingShared({ reason }: { reason: 'lost' | 'none' }) {
  const { t } = useTranslation();
  return (
    <DeadEnd
      pageTitle={t('sharing_in.title')}
      icon={Share2}
      title={t(`sharing_in.${reason}`)}
      hint={t(`sharing_in.${reason}_hint`)}
    >
      <ButtonLink href="/messages">{t('sharing_in.to_messages')}</ButtonLink>
    </DeadEnd>
  );
}

/** Asks where to put what another app has shared. */
export default function SharePage() {
  const { t } = useTranslation();
  const [isLost] = useSearchParam('lost');
  // The share is on the device, so the server draws this page without it.
  const { data: share, isPending } = useQuery({
    queryKey: ['share'],
    queryFn: readShare,
    enabled: !import.meta.env.SSR,
    retry: false,
    gcTime: 0,
  });
  if (isLost) return <NothingShared reason="lost" />;
  if (isPending) {
    return (
      <Page title={t('sharing_in.title')}>
        <Skeleton className="h-96" />
      </Page>
    );
  }
  if (!share || (share.files.length === 0 && !joinSharedText(share))) return <NothingShared reason="none" />;
  return (
    <Page title={t('sharing_in.title')}>
      <SharedPreview share={share} />
      <Columns aside={<ToPark share={share} onTaken={leaveFor} />}>
        <ToChat share={share} onTaken={leaveFor} />
      </Columns>
      <Button {...MAIN_ACTION} className="self-center" onClick={() => leaveFor('/')}>
        {t('sharing_in.discard')}
      </Button>
    </Page>
  );
}

import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import { Faces } from '#web/features/accounts/faces.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Button } from '#web/ui/button.tsx';
import { GroupPicture } from './group-picture.tsx';

// What a group's chat says about its link.

export const LinkDialog = lazyOverlay(() => import('./link-dialog.tsx'), { texts: ['groups-link', 'friends'] });
const RequestsDialog = lazyOverlay(() => import('./requests-dialog.tsx'), { texts: ['groups-link'] });

type Props = { group: ConversationWithMembers };

/** The link's dialog is in the address, so that a new group opens on it, and it stays while the chat fills. */
const useShareParam = () => useSearchParam('share');

/** Stands under the chat's header. */
export function LinkPrompts({ group }: Props) {
  const { t } = useTranslation();
  const [share, setShare] = useShareParam();
  const [isReviewing, setReviewing] = useState(false);
  const { waiting } = group;
  return (
    <>
      {waiting.length > 0 && (
        <div className="flex items-center gap-3 border-border border-b px-3 py-1.5 lg:px-4">
          <Faces people={waiting} limit={3} />
          <p className="min-w-0 grow font-medium text-sm">
            {waiting.length > 1
              ? t('groups.many_ask', { total: waiting.length })
              : t('groups.asks', { name: waiting[0]?.firstName ?? '' })}
          </p>
          <Button onClick={() => setReviewing(true)}>{t('groups.review')}</Button>
        </div>
      )}
      {isReviewing && <RequestsDialog group={group} onClose={() => setReviewing(false)} />}
      {share && <LinkDialog group={group} onClose={() => setShare(undefined)} />}
    </>
  );
}

/** For a chat in which nothing has been said yet. */
export function EmptyGroup({ group: { look, memberCount } }: Props) {
  const { t } = useTranslation();
  const [, setShare] = useShareParam();
  return (
    <div className="mx-auto flex min-h-0 max-w-sm flex-col items-center overflow-y-auto px-4 py-3 text-center">
      {look && <GroupPicture look={look} size="large" />}
      <p className="mt-4 font-bold">{t(memberCount > 1 ? 'chat.empty' : 'groups.alone')}</p>
      <p className="mt-1 mb-4 text-balance text-sm text-subtle">{t('groups.share_hint')}</p>
      <Button icon={Link2} className="shrink-0" onClick={() => setShare('link')}>
        {t('groups.share')}
      </Button>
    </div>
  );
}

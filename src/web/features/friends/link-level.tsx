import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SharingLevel } from '#core/availability/sharing-level.ts';
import { Faces } from '#web/features/accounts/faces.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { useInviteLink } from './invite-ways.tsx';
import { LevelChoice } from './level-choice.tsx';
import { friendsQuery, inviteLinkQuery, useUnreviewedFriends } from './queries.ts';

function useChooseLevel(onSuccess?: () => void) {
  return useAction({
    subject: ['invite link'],
    run: (sharing: SharingLevel) => send('PUT /api/invite-link', { body: { sharing } }),
    preview: (sharing) => [
      patch(inviteLinkQuery, (link) => ({ ...link, sharing })),
      patch(friendsQuery, (friends) =>
        friends.map((friend) => (friend.awaitsReview ? { ...friend, sharing, awaitsReview: false } : friend)),
      ),
    ],
    onSuccess,
  }).mutate;
}

/** The first answer also changes what earlier newcomers see, so it names them, and is saved only by its button. */
export function LinkQuestion() {
  const { t } = useTranslation();
  const formats = useFormats();
  const newcomers = useUnreviewedFriends();
  const [level, setLevel] = useState<SharingLevel>('slots');
  const choose = useChooseLevel(() => toast({ title: t('invite.level_saved') }));
  const names = shortList(
    formats,
    newcomers.map(({ firstName }) => firstName),
  );
  return (
    <div className="flex flex-col gap-3">
      <div className="wrap-anywhere">
        <div className="flex items-center justify-between gap-3">
          <p className="min-w-0 font-semibold leading-snug">{t('invite.question')}</p>
          {newcomers.length > 0 && <Faces people={newcomers} limit={3} />}
        </div>
        {newcomers.length > 0 && (
          <p className="text-sm text-subtle">{t('invite.came', { names, count: newcomers.length })}</p>
        )}
      </div>
      <LevelChoice label={t('invite.question')} value={level} onChange={setLevel} />
      <div className="flex items-center gap-3">
        <p className="min-w-0 grow text-sm text-subtle">{t(`sharing.${level}_hint`)}</p>
        <Button className="shrink-0" onClick={() => choose(level)}>
          {t('invite.confirm')}
        </Button>
      </div>
    </div>
  );
}

/** What my invite link shares: a question until I have answered it, and then a setting. */
export function LinkLevel() {
  const { t } = useTranslation();
  const link = useInviteLink().data;
  const choose = useChooseLevel();
  if (!link) return null;
  if (!link.sharing) return <LinkQuestion />;
  return (
    <div className="flex flex-col gap-2">
      <LevelChoice label={t('invite.level')} showsLabel value={link.sharing} onChange={choose} />
      <p className="text-sm text-subtle">
        {t(`sharing.${link.sharing}_hint`)} {t('invite.level_hint')}
      </p>
    </div>
  );
}

import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { createStore, useStore } from '#web/lib/store.ts';

export const onlineFriends = createStore<readonly string[]>([]);

export const useIsOnline = (userId = '') => useStore(onlineFriends).includes(userId);

/** Sits on the corner of an avatar, in a positioned parent. */
export function PresenceDot({ userId }: { userId: string }) {
  const { t } = useTranslation();
  if (!useIsOnline(userId)) return null;
  return (
    <span
      role="img"
      aria-label={t('live.online')}
      className="absolute right-0 bottom-0 size-3 rounded-full bg-success ring-2 ring-card"
    />
  );
}

export function PresenceAvatar({ person, size }: ComponentProps<typeof PersonAvatar>) {
  return (
    <span className="relative shrink-0">
      <PersonAvatar person={person} size={size} />
      <PresenceDot userId={person.id} />
    </span>
  );
}

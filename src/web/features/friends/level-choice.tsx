import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { SHARING_LEVELS, type SharingLevel } from '#core/availability/sharing-level.ts';
import { Choice } from '#web/ui/choice.tsx';
import { useUpdateFriend } from './use-friend.ts';

interface LevelChoiceProps {
  label: string;
  showsLabel?: boolean;
  value: SharingLevel;
  onChange: (level: SharingLevel) => void;
}

export function LevelChoice(props: LevelChoiceProps) {
  const { t } = useTranslation();
  return (
    <Choice look="segments" options={SHARING_LEVELS} {...props}>
      {(level) => <span className="px-1.5">{t(`sharing.${level}_short`)}</span>}
    </Choice>
  );
}

/** How much I share with one friend, who is called `name` in the label. */
export function FriendLevel({ friend, name }: { friend: Friend; name: string }) {
  const { t } = useTranslation();
  const update = useUpdateFriend(friend.id);
  return (
    <LevelChoice
      label={t('sharing.title', { name })}
      value={friend.sharing}
      onChange={(sharing) => update.mutate({ sharing })}
    />
  );
}

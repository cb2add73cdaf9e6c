import { CheckCheck } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { Button } from '#web/ui/button.tsx';

const MOST_TAPPED_ONE_BY_ONE = 4;

/** Adds a button that chooses every friend, because a club's group would otherwise take a tap for each member. */
export function MemberPicker(picker: ComponentProps<typeof FriendPicker>) {
  const { t } = useTranslation();
  const { friends, onChange } = picker;
  return (
    <>
      {friends.length > MOST_TAPPED_ONE_BY_ONE && (
        <Button icon={CheckCheck} className="self-start" onClick={() => onChange(friends.map(({ id }) => id))}>
          {t('groups.choose_all', { total: friends.length })}
        </Button>
      )}
      <FriendPicker {...picker} />
    </>
  );
}

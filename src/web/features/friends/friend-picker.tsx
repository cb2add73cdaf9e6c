import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { CROWD_SIZE, Crowd } from '#web/features/accounts/crowd.tsx';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import { Button } from '#web/ui/button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';

interface PersonChipProps {
  person: Person;
  name: string | null;
  isChosen: boolean;
  onToggle: () => void;
}

function PersonChip({ person, name, isChosen, onToggle }: PersonChipProps) {
  return (
    <label
      className={clsx(
        COVERED_LABEL,
        'flex max-w-full items-center gap-2 rounded-full bg-inset p-1.5 pr-4 font-semibold text-sm has-checked:bg-primary has-checked:text-on-primary',
      )}
    >
      {isChosen ? <Check className="size-8 shrink-0 p-1.5" /> : <PersonAvatar person={person} size="small" />}
      <bdi className="truncate">{name}</bdi>
      <input type="checkbox" checked={isChosen} onChange={onToggle} className={COVERING_INPUT} />
    </label>
  );
}

interface FriendPickerProps {
  label: string;
  friends: Person[];
  chosen: string[];
  onChange: (ids: string[]) => void;
}

export function FriendPicker({ label, friends, chosen, onChange }: FriendPickerProps) {
  const { t } = useTranslation();
  const toggle = (id: string) =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const nameOf = (friend: Person) =>
    friends.some((other) => other !== friend && other.firstName === friend.firstName)
      ? fullName(friend)
      : friend.firstName;
  // When few friends are chosen, they stay visible during a search. When many are, they are only counted.
  const areMany = chosen.length > CROWD_SIZE;
  const isPinned = ({ id }: Person) => !areMany && chosen.includes(id);

  return (
    <>
      <Crowd people={friends}>
        {(shown) => (
          <fieldset aria-label={label} className="flex min-w-0 flex-wrap gap-2">
            {friends
              .filter((friend) => shown.includes(friend) || isPinned(friend))
              .map((friend) => (
                <PersonChip
                  key={friend.id}
                  person={friend}
                  name={nameOf(friend)}
                  isChosen={chosen.includes(friend.id)}
                  onToggle={() => toggle(friend.id)}
                />
              ))}
          </fieldset>
        )}
      </Crowd>
      {areMany && (
        <div className="flex items-center justify-between gap-3">
          <p className="text-sm text-subtle">{t('friends.chosen', { count: chosen.length })}</p>
          <Button onClick={() => onChange([])}>{t('friends.choose_nobody')}</Button>
        </div>
      )}
    </>
  );
}

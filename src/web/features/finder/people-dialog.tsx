import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { Button, TEXT_ACTION } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Summary } from '#web/ui/summary.tsx';
import type { Company } from './use-company.ts';
import { useQuestion } from './use-question.ts';

function OptionalPeople({ company: { chosen } }: { company: Company }) {
  const { t } = useTranslation();
  const named = useQuestion().optionalIds;
  const optionalIds = chosen.map(({ id }) => id).filter((id) => named.includes(id));
  const [startsOpen] = useState(optionalIds.length > 0);
  if (chosen.length < 2 && optionalIds.length === 0) return null;
  return (
    <details open={startsOpen} className="-my-2">
      <Summary>{t('finder.optional_question')}</Summary>
      <div className="flex flex-col gap-3 pb-2">
        <p className="text-sm text-subtle">{t('finder.optional_hint')}</p>
        <FriendPicker
          label={t('finder.optional')}
          friends={chosen}
          chosen={optionalIds}
          onChange={(ids) => setSearchParams({ optional: ids.join(',') })}
        />
      </div>
    </details>
  );
}

/** The sheet would otherwise focus a crowd's search field, and a phone's keyboard would cover the people. */
const takeFocus = (area: HTMLElement | null) => area?.focus({ preventScroll: true });

/** Each tick changes the address at once, so closing the sheet in any way keeps the choice. */
export function PeopleDialog({ company, onClose }: { company: Company; onClose: () => void }) {
  const { t } = useTranslation();
  const { candidates, chosen, conversation, friends } = company;
  const chosenIds = chosen.map(({ id }) => id);
  const friendIds = friends.map(({ id }) => id);
  const hasOtherFriends = friendIds.some((id) => !candidates.some((candidate) => candidate.id === id));
  return (
    <Dialog title={t('together.who')} description={conversation?.name ?? undefined} onClose={onClose}>
      <div ref={takeFocus} tabIndex={-1} className="flex flex-col gap-3 outline-none">
        <FriendPicker label={t('planner.with')} friends={candidates} chosen={chosenIds} onChange={company.choose} />
      </div>
      {hasOtherFriends && (
        <button
          type="button"
          onClick={() => company.chooseFriends(chosenIds.filter((id) => friendIds.includes(id)))}
          className={`${TEXT_ACTION} self-start`}
        >
          {t('together.among_friends')}
        </button>
      )}
      <OptionalPeople company={company} />
      <Button variant="primary" className="shrink-0" onClick={onClose}>
        {t('together.done')}
      </Button>
    </Dialog>
  );
}

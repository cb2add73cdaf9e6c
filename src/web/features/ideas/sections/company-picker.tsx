import { Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Faces } from '#web/features/accounts/faces.tsx';
import type { Company } from '#web/features/finder/use-company.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { NoFriends } from '#web/features/friends/no-friends.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';

/** Shows who is watching a film with me, and opens a dialog to choose them. */
export function CompanyPicker({ company: { candidates, chosen, choose } }: { company: Company }) {
  const { t } = useTranslation();
  const dialog = (close: () => void) => (
    <Dialog title={t('sections.films.question')} description={t('questions.films_hint')} onClose={close}>
      {candidates.length === 0 ? (
        <NoFriends />
      ) : (
        <>
          <FriendPicker
            label={t('questions.watchers')}
            friends={candidates}
            chosen={chosen.map(({ id }) => id)}
            onChange={choose}
          />
          <Button variant="primary" onClick={close}>
            {t('questions.show_films')}
          </Button>
        </>
      )}
    </Dialog>
  );
  return (
    <DialogButton icon={chosen.length > 0 ? undefined : Users} className="self-start" dialog={dialog}>
      {chosen.length > 0 && <Faces people={chosen} size="tiny" />}
      {chosen.length > 0 ? t('questions.watching_with', { count: chosen.length }) : t('questions.watchers')}
    </DialogButton>
  );
}

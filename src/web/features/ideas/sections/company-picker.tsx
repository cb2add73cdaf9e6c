import { useTranslation } from 'react-i18next';
import type { Company } from '#web/features/finder/use-company.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';

export function CompanyPicker({ company: { candidates, chosen, choose, isLoading } }: { company: Company }) {
  const { t } = useTranslation();
  if (candidates.length === 0) {
    const action = <ButtonLink href="/friends">{t('nav.friends')}</ButtonLink>;
    return !isLoading && <Notice action={action}>{t('questions.no_friends')}</Notice>;
  }
  return (
    <FriendPicker
      label={t('planner.with')}
      friends={candidates}
      chosen={chosen.map(({ id }) => id)}
      onChange={choose}
    />
  );
}

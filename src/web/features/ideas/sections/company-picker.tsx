import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import type { Company } from '../../availability/use-company.ts';
import { FriendPicker } from '../../friends/friend-picker.tsx';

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

import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

/** "Ben, Cléo and you". */
export function useNames() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { user } = useAccount();
  return (people: Person[]) => {
    const others = people.filter(({ id }) => id !== user.id).map(({ firstName }) => firstName);
    return shortList(formats, others.length < people.length ? [...others, t('ideas.you')] : others);
  };
}

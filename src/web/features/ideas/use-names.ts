import { useTranslation } from 'react-i18next';
import type { Person } from '../../../contract/accounts.ts';
import { shortList } from '../../lib/i18n/short-list.ts';
import { useFormats } from '../../lib/i18n/use-formats.ts';
import { useAccount } from '../accounts/account.tsx';

/** "Ben, Cléo and you". */
export function useNames() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { user } = useAccount();
  return (people: Person[]) => {
    const others = people.filter(({ id }) => id !== user.id).map(({ firstName }) => firstName ?? '');
    return shortList(formats, others.length < people.length ? [...others, t('ideas.you')] : others);
  };
}

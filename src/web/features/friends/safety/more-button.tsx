import { Ellipsis } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../../../contract/accounts.ts';
import { fullName } from '../../accounts/person.tsx';

export function MoreButton({ person, ...props }: { person: Person } & ComponentProps<'button'>) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      aria-label={t('safety.more', { name: fullName(person) })}
      className="grid size-11 shrink-0 place-items-center rounded-full hover:bg-secondary"
      {...props}
    >
      <Ellipsis className="size-5" />
    </button>
  );
}

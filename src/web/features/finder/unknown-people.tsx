import { useTranslation } from 'react-i18next';
import { AskThem } from '#web/features/availability/ask-them.tsx';
import { fewNames } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { namerOf } from './names.ts';
import type { Company } from './use-company.ts';
import type { Week } from './use-week.ts';

/** Names those whose whole row is unknown. It gives no reason, because hiding must look the same as having no calendar. */
export function UnknownPeople({ company, week: { days, query } }: { company: Company; week: Week }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { chosen, conversation } = company;
  // My own row comes before those of the company.
  const unknown = chosen.filter((_, index) => days.every(({ statuses }) => statuses[index + 1] === 'unknown'));
  if (!query.data || days.length === 0 || unknown.length === 0) return null;
  return (
    <p className="wrap-anywhere text-sm text-subtle">
      {t('together.nothing_known', { names: fewNames(formats, unknown.map(namerOf(chosen))) })}{' '}
      <AskThem people={unknown} groupId={conversation?.kind === 'group' ? conversation.id : undefined} />
    </p>
  );
}

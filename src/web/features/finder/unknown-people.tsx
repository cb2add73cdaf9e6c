import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { pathOf } from '#web/features/groups/queries.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { fewNames, namerOf } from './names.ts';
import type { Company } from './use-company.ts';
import type { Week } from './use-week.ts';

/** Names those whose whole row is unknown. It gives no reason, because hiding must look the same as having no calendar. */
export function UnknownPeople({ company, week: { days, query } }: { company: Company; week: Week }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { chosen, friends, conversation } = company;
  // My own row comes before those of the company.
  const unknown = chosen.filter((_, index) => days.every(({ statuses }) => statuses[index + 1] === 'unknown'));
  if (!query.data || days.length === 0 || unknown.length === 0) return null;
  const names = fewNames(formats, unknown.map(namerOf(chosen)));
  const friend = unknown.length === 1 && friends.find(({ id }) => id === unknown[0]?.id);
  const chat = friend ? `/messages/${friend.id}` : conversation?.canWrite && pathOf(conversation);
  return (
    <p className="wrap-anywhere text-sm text-subtle">
      {t('together.nothing_known', { names })}{' '}
      {chat && (
        <Link href={chat} className={`${TEXT_ACTION} inline-block`}>
          {t(friend ? 'together.message' : 'together.message_group')}
        </Link>
      )}
    </p>
  );
}

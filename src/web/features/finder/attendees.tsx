import { useTranslation } from 'react-i18next';
import type { Status } from '#core/availability/status.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import type { Someone } from '#web/features/accounts/person.tsx';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { Folded } from '#web/ui/folded.tsx';

const SHOWN_AT_FIRST = 8;

interface Attendee {
  person: Someone;
  status: Status;
  localTime?: string;
}

const isFree = ({ status }: Attendee) => status === 'available';

/** Each person's status at one time. In a long list, those who may not come matter most, so they are shown first. */
export function Attendees({ people }: { people: Attendee[] }) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const ordered =
    people.length > SHOWN_AT_FIRST ? people.toSorted((a, b) => Number(isFree(a)) - Number(isFree(b))) : people;
  return (
    <Folded items={ordered} limit={SHOWN_AT_FIRST}>
      {(shown) => (
        <ul className="flex flex-wrap gap-x-4 gap-y-2">
          {shown.map(({ person, status, localTime }) => (
            <li key={person.id} className="flex min-w-0 items-center gap-1.5 text-sm">
              <StatusSwatch status={status} />
              <bdi className="truncate font-medium">{person.id === user.id ? t('planner.you') : person.firstName}</bdi>
              <span className={status === 'available' ? 'sr-only' : 'shrink-0 text-subtle'}>
                {t(`status.${status}`)}
              </span>
              {localTime && <span className="text-subtle text-xs">{localTime}</span>}
            </li>
          ))}
        </ul>
      )}
    </Folded>
  );
}

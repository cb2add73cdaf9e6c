import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { headsOf } from './standing.ts';

const SHOWN_AT_FIRST = 8;
const GROUPS = ['accepted', 'waiting', 'maybe', 'invited', 'declined'] as const;

interface PeopleListProps {
  plan: Plan;
  /** Drawn at the end of each row. */
  actionFor?: (participant: PlanParticipant) => ReactNode;
}

function Rows({ people, actionFor }: { people: PlanParticipant[] } & Omit<PeopleListProps, 'plan'>) {
  const { t } = useTranslation();
  return (
    <div className="flex flex-col gap-2">
      <Folded items={people} limit={SHOWN_AT_FIRST}>
        {(shown) => (
          <ul>
            {shown.map((one) => (
              <li key={one.id} className="flex min-h-11 items-center gap-2">
                {one.person ? (
                  <PersonAvatar person={one.person} size="small" />
                ) : (
                  <Avatar words={[one.name]} seed={one.name} imageUrl={null} size="small" />
                )}
                <bdi className="truncate font-semibold text-sm">{one.person ? fullName(one.person) : one.name}</bdi>
                {one.plusOnes > 0 && <Badge>{`+${one.plusOnes}`}</Badge>}
                {one.isHost && <Badge>{t('events.host')}</Badge>}
                {one.isGuest && <Badge>{t('events.guest')}</Badge>}
                <span className="ml-auto">{actionFor?.(one)}</span>
              </li>
            ))}
          </ul>
        )}
      </Folded>
    </div>
  );
}

/** Everyone, by their answer once there is a date to answer. */
export function PeopleList({ plan, actionFor }: PeopleListProps) {
  const { t } = useTranslation();
  if (plan.occurrences.length === 0) return <Rows people={plan.people} actionFor={actionFor} />;
  return GROUPS.map((status) => {
    const people = plan.people.filter((one) => one.status === status);
    const heads = headsOf(people);
    if (heads === 0) return null;
    return (
      <div key={status}>
        <h3 className="text-sm text-subtle">{`${t(`events.standings.${status}`)} · ${heads}`}</h3>
        <Rows people={people} actionFor={actionFor} />
      </div>
    );
  });
}

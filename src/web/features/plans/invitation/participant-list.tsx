import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import { FIRST_FEW } from '#core/plans/limits.ts';
import type { Standing } from '#core/plans/plan.ts';
import { fullName } from '#web/features/accounts/person.tsx';
import { messageOf } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAllParticipants } from '../all-participants.tsx';
import { hostsIn, useAnyHost } from '../hosts.ts';
import { countOf, isOff, peopleShown } from '../standing.ts';
import { describeWhen } from '../when.ts';
import { ParticipantAvatar } from './participant-avatar.tsx';

const GROUPS = ['accepted', 'waiting', 'maybe', 'invited', 'declined'] as const;

export const nameOf = ({ person, name }: PlanParticipant) => (person ? fullName(person) : name);

/** Draws what stands at the end of someone's row. */
export type RowAction = (participant: PlanParticipant) => ReactNode;

interface ParticipantListProps {
  plan: Plan;
  /** The date of a series for which `plan` was read. */
  date?: string;
  actionFor?: RowAction;
}

function ParticipantRows({ plan, date, actionFor, standing }: ParticipantListProps & { standing?: Standing }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const { participants, error } = useAllParticipants(plan, isOpen, date);
  const host = useAnyHost(plan);
  const isOnlyHost = plan.isHost && hostsIn(plan).length === 1;
  const items = participants.filter(({ status }) => !standing || status === standing);
  const total = standing ? plan.turnout[standing].count : countOf(plan);
  return (
    <div className="flex flex-col gap-2">
      <Folded items={items} limit={FIRST_FEW} total={total} onToggle={setOpen}>
        {(shown) => (
          <ul>
            {shown.map((one) => (
              <li key={one.id} className="flex min-h-11 items-center gap-2">
                <ParticipantAvatar one={one} />
                <span className="grid min-w-0 justify-items-start">
                  <bdi className="max-w-full truncate font-semibold text-sm">{nameOf(one)}</bdi>{' '}
                  {one.isAnsweredByHost && (
                    <span className="max-w-full truncate text-subtle text-xs">
                      {isOnlyHost ? t('events.answered_by_me') : t('events.answered_by', { host })}
                    </span>
                  )}
                </span>
                {one.plusOnes > 0 && <Badge>{`+${one.plusOnes}`}</Badge>}
                {one.isHost && <Badge>{t('events.host')}</Badge>}
                {one.isCoHost && <Badge>{t('co_hosts.badge')}</Badge>}
                {one.isGuest && !one.isAnsweredByHost && <Badge>{t('events.guest')}</Badge>}
                <span className="ml-auto text-subtle">{actionFor?.(one)}</span>
              </li>
            ))}
          </ul>
        )}
      </Folded>
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
    </div>
  );
}

/** The participants, grouped by their answer once there is a date to answer. */
export function ParticipantList(asked: ParticipantListProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const props = { ...asked, ...peopleShown(asked.plan, asked.date) };
  const { occurrences, turnout } = props.plan;
  const isOn = !isOff(props.plan, useNow(), props.date);
  const titleOf = (standing: Standing) =>
    t(standing === 'accepted' && !isOn ? 'events.had_accepted' : `events.standings.${standing}`);
  if (occurrences.length === 0) return <ParticipantRows {...props} />;
  const next = asked.date ? undefined : occurrences.find(({ date }) => date === props.date);
  const groups = GROUPS.filter((standing) => turnout[standing].count > 0).map((standing) => (
    <div key={standing}>
      <h3 className="text-sm text-subtle">{`${titleOf(standing)} · ${turnout[standing].heads}`}</h3>
      <ParticipantRows {...props} standing={standing} />
    </div>
  ));
  return (
    <>
      {next && (
        <p className="font-semibold first-letter:uppercase">{describeWhen(next, props.plan.timeZone, formats).day}</p>
      )}
      {groups}
    </>
  );
}

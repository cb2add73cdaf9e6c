import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { MOST_FACES } from '#core/plans/limits.ts';
import { FacePile } from '#web/features/accounts/faces.tsx';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { countOf, isOff, peopleShown, seesAnswers } from '../standing.ts';
import { describeWhen } from '../when.ts';
import { ParticipantAvatar } from './participant-avatar.tsx';

export const peopleTitleOf = ({ occurrences }: Plan) =>
  occurrences.length > 0 ? 'events.people' : 'events.people_asked';

function useWords(plan: Plan, date?: string): [string, string] {
  const { t } = useTranslation();
  const formats = useFormats();
  const isOn = !isOff(plan, useNow(), date);
  const { turnout, capacity, silent, replies } = plan;
  if (plan.occurrences.length === 0) {
    if (!seesAnswers(plan)) return [t('results.asked', { count: replies.asked }), ''];
    // A host has a row for that, with the button that reminds them.
    const awaited =
      silent.count > 0 &&
      isOn &&
      !plan.isHost &&
      t('polls.silent', { names: shortList(formats, silent.names, silent.count) });
    return [t('events.replies', { count: replies.answered, total: replies.asked }), awaited || ''];
  }
  const going = turnout.accepted.heads;
  if (!isOn) return [t('events.said_yes', { count: going }), ''];
  const others = (['waiting', 'maybe', 'invited'] as const)
    .filter((standing) => turnout[standing].count > 0)
    .map((standing) => t(`events.counts.${standing}`, { total: turnout[standing].heads }));
  const next = plan.occurrences.find((one) => one.date === plan.nextDate?.date);
  const day = next && describeWhen(next, plan.timeZone, formats, 'short').day;
  return [
    day ? t('events.going_on', { count: going, day }) : t('events.going', { count: going }),
    capacity === null ? (others[0] ?? '') : t('events.seats', { going, capacity }),
  ];
}

/** The faces of those who are going, or in a poll of those who are asked, with their number. */
export function Turnout(props: { plan: Plan; date?: string }) {
  const { plan, date } = peopleShown(props.plan, props.date);
  const [title, detail] = useWords(plan, date);
  const isPoll = plan.occurrences.length === 0;
  const total = isPoll ? countOf(plan) : plan.turnout.accepted.heads;
  const faces = plan.people
    .filter(({ status }) => isPoll || status === 'accepted')
    .slice(0, total > MOST_FACES ? MOST_FACES - 1 : MOST_FACES);
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-left">
      <FacePile more={total - faces.length}>
        {faces.map((one) => (
          <ParticipantAvatar key={one.id} one={one} />
        ))}
      </FacePile>
      <span className="wrap-anywhere min-w-0">
        <span className="block font-bold leading-5">{title}</span>{' '}
        <span className="line-clamp-2 text-sm/4.5 text-subtle">{detail}</span>
      </span>
    </span>
  );
}

type WhoComesProps = { plan: Plan; date?: string; list: ReactNode; children: ReactNode };

/** A tap on the faces opens `list`. The children stand beside them. */
export function WhoComes({ plan, date, list, children }: WhoComesProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const title = t(peopleTitleOf(plan));
  return (
    <div className="flex flex-wrap items-center gap-2">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="min-h-11 min-w-0 grow-[99] basis-auto rounded-md hoverable"
      >
        <span className="sr-only">{title}</span> <Turnout plan={plan} date={date} />
      </button>
      {children}
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {list}
        </Dialog>
      )}
    </div>
  );
}

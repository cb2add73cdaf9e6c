import { Check, CircleHelp, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import type { ANSWERS, Standing } from '#core/plans/attendance.ts';
import { Button } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { headsOf } from './standing.ts';

export interface Rsvp {
  status: (typeof ANSWERS)[number];
  plusOnes?: number;
}

const CHOICES = [
  { answer: 'accepted', icon: Check },
  { answer: 'maybe', icon: CircleHelp },
  { answer: 'declined', icon: X },
] as const;

interface RsvpButtonsProps {
  plan: Plan;
  /** By default, my answer for the whole plan. */
  status?: Standing;
  onAnswer: (rsvp: Rsvp) => void;
}

export function RsvpButtons({ plan, status = plan.myStatus, onAnswer }: RsvpButtonsProps) {
  const { t } = useTranslation();
  const chosen = status === 'waiting' ? 'accepted' : status;
  const place = plan.people.filter((one) => one.status === 'waiting').findIndex(({ isMe }) => isMe) + 1;
  const seatsAsked = headsOf(plan.people.filter((one) => one.status === 'accepted' || one.status === 'waiting'));
  const wouldWait = chosen !== 'accepted' && seatsAsked >= (plan.capacity ?? Infinity);
  return (
    <>
      <fieldset aria-label={t('events.my_answer')} className="@container flex flex-wrap gap-2 *:grow">
        {CHOICES.map(({ answer, icon }) => (
          <Button
            key={answer}
            icon={icon}
            className="@max-xs:px-3 @max-xs:[&>svg]:hidden"
            variant={answer === chosen ? 'primary' : 'secondary'}
            aria-pressed={answer === chosen}
            onClick={() => onAnswer({ status: answer })}
          >
            {t(`events.answers.${answer}`)}
          </Button>
        ))}
      </fieldset>
      {status === 'waiting' && place > 0 && <Notice tone="warning">{t('events.waiting_place', { place })}</Notice>}
      {wouldWait && <Notice>{t('events.full')}</Notice>}
      {chosen === 'accepted' && <PlusOnesField plan={plan} onAnswer={onAnswer} />}
    </>
  );
}

function PlusOnesField({ plan, onAnswer }: Omit<RsvpButtonsProps, 'status'>) {
  const { t } = useTranslation();
  if (plan.maxPlusOnes === 0) return null;
  const counts = Array.from({ length: plan.maxPlusOnes + 1 }, (_, count) => count);
  return (
    <SelectField
      label={t('events.plus_ones')}
      value={plan.people.find(({ isMe }) => isMe)?.plusOnes ?? 0}
      onChange={(count) => onAnswer({ status: 'accepted', plusOnes: Number(count) })}
    >
      {counts.map((count) => (
        <option key={count} value={count}>
          {count === 0 ? t('events.just_me') : `+${count}`}
        </option>
      ))}
    </SelectField>
  );
}

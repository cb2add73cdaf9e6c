import clsx from 'clsx';
import { Check, CircleHelp, X } from 'lucide-react';
import { use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import type { Standing } from '#core/plans/plan.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Question } from '#web/ui/confirm.tsx';
import { Options, SelectField } from '#web/ui/field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PlanOnScreen, type Response, usePlanCalls } from './calls.ts';
import { useReplaceDates } from './replace-dates.tsx';
import { answerOf, meIn, useIsOpen, wouldWait } from './standing.ts';
import { isAhead } from './when.ts';

const CHOICES = [
  { answer: 'accepted', icon: Check, tone: 'tone-green' },
  { answer: 'maybe', icon: CircleHelp, tone: 'tone-notice' },
  { answer: 'declined', icon: X, tone: 'tone-coral' },
] as const;

interface AnswerChoicesProps {
  label: string;
  chosen: Standing;
  /** The usual words are in the first person, in French. */
  isForOther?: boolean;
  /** After the deadline, all that is left is to drop out. */
  isLate?: boolean;
  onChoose: (answer: (typeof CHOICES)[number]['answer']) => void;
}

export function AnswerChoices({ label, chosen, isForOther, isLate, onChoose }: AnswerChoicesProps) {
  const { t } = useTranslation();
  return (
    <fieldset aria-label={label} className="flex gap-1 rounded-full bg-wash p-1">
      {CHOICES.map(({ answer, icon: Icon, tone }) => (
        <button
          key={answer}
          type="button"
          aria-pressed={answer === chosen}
          disabled={isLate && (answer !== 'declined' || chosen === 'invited')}
          onClick={() => onChoose(answer)}
          className={clsx(
            'flex min-h-11 flex-auto items-center justify-center gap-1.5 whitespace-nowrap rounded-full px-1 font-semibold transition-colors',
            answer === chosen ? tone : 'enabled:hover:bg-card disabled:opacity-50',
            chosen === 'invited' && 'bg-card shadow-card',
          )}
        >
          {answer === chosen && <Icon className="size-4 shrink-0" strokeWidth={2.5} />}
          {t(isForOther ? `events.standings.${answer}` : `events.answers.${answer}`)}
        </button>
      ))}
    </fieldset>
  );
}

interface RsvpButtonsProps {
  plan: Plan;
  /** By default, my answer for the whole plan. */
  status?: Standing;
  onAnswer: (response: Response) => void;
}

export function RsvpButtons({ plan, status = plan.myStatus, onAnswer }: RsvpButtonsProps) {
  const { t } = useTranslation();
  const chosen = answerOf(status);
  // The deadline is the host's own, and does not bind them.
  const isLate = !useIsOpen(plan) && !plan.isOwner;
  const { date } = use(PlanOnScreen);
  const { answer, question } = useReplaceDates(plan, date, chosen, onAnswer);
  const [isDroppingOut, setDroppingOut] = useState(false);
  const place = plan.myWaitingPlace;
  // Whether a guest will be told of a free seat depends on their ways to hear, so that section says it.
  const waiting = usePlanCalls(plan).isGuest ? 'guests.waiting_place' : 'events.waiting_place';
  return (
    <>
      <AnswerChoices
        label={t('events.my_answer')}
        chosen={chosen}
        isLate={isLate}
        onChoose={(status) => (isLate && status !== chosen ? setDroppingOut(true) : answer(status))}
      />
      {question}
      {isDroppingOut && (
        <Question
          title={t('events.drop_out_title')}
          description={t('events.drop_out_hint')}
          action={t('events.drop_out')}
          refusal={t('events.drop_out_refusal')}
          onConfirm={() => onAnswer({ status: 'declined', replacesDates: true })}
          onClose={() => setDroppingOut(false)}
        />
      )}
      {status === 'waiting' && place && <Notice tone="warning">{t(waiting, { place })}</Notice>}
      {!isLate && chosen !== 'accepted' && wouldWait(plan) && <Notice>{t('events.full')}</Notice>}
      {!isLate && chosen === 'accepted' && <PlusOnesField plan={plan} onAnswer={onAnswer} />}
      {isLate && (
        <Notice>
          {t(chosen === 'accepted' || chosen === 'maybe' ? 'events.can_drop_out' : 'events.deadline_passed')}
        </Notice>
      )}
    </>
  );
}

/** Someone who has more plus-ones than the host now allows keeps them, and can give them up. */
export const plusOneChoices = ({ maxPlusOnes }: Plan, one?: PlanParticipant) =>
  Array.from({ length: Math.max(maxPlusOnes, one?.plusOnes ?? 0) + 1 }, (_, count) => count);

export function PlusOnesField({ plan, onAnswer }: Omit<RsvpButtonsProps, 'status'>) {
  const { t } = useTranslation();
  const me = meIn(plan);
  const now = useNow();
  const counts = plusOneChoices(plan, me);
  if (counts.length === 1) return null;
  // A moved date has an answer of its own, which must follow. But that can't be allowed to undo a week away.
  const replacesDates = plan.occurrences.every(
    (one) => one.isSkipped || !isAhead(one, now) || answerOf(one.myStatus) === 'accepted',
  );
  return (
    <SelectField
      label={t('events.plus_ones')}
      value={me?.plusOnes ?? 0}
      onChange={(count) => onAnswer({ status: 'accepted', plusOnes: Number(count), replacesDates })}
    >
      <Options values={counts}>{(count) => (count === 0 ? t('events.just_me') : `+${count}`)}</Options>
    </SelectField>
  );
}

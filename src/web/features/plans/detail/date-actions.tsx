import { CalendarClock, CalendarX, type LucideIcon, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOccurrence } from '#contract/plans/shapes.ts';
import { isSmallMove } from '#core/plans/small-move.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { hullOf } from '#core/time/interval.ts';
import { describeTime } from '#web/features/finder/time-heading.tsx';
import { type Body, send } from '#web/lib/api/client.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PlanConflicts } from '../all-participants.tsx';
import { useKeepAnswers } from '../form/keep-answers.tsx';
import { draftOfInterval, meetingsOf, timingInputOf } from '../form/timing-draft.ts';
import { shownTimingFields, TimingFields } from '../form/timing-fields.tsx';
import { LIGHT } from '../queries.ts';
import { describeWhen } from '../when.ts';

interface DateProps {
  plan: Plan;
  occurrence: PlanOccurrence;
}

type DateChange = Body<'PUT /api/events/:id/dates/:date'>;

const changeDate = ({ plan, occurrence }: DateProps, body: DateChange) =>
  send('PUT /api/events/:id/dates/:date', { params: { id: plan.id, date: occurrence.date }, query: LIGHT, body });

function MoveDialog({ onClose, ...props }: DateProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const { timeZone } = props.plan;
  const now = useNow();
  const formats = useFormats();
  const zone = ianaZone(timeZone);
  const { start, end } = parseEnds(props.occurrence);
  const when = describeTime(formats, { start, end });
  const edit = useEdit(
    { moveTo: draftOfInterval(zone, { start, end }) },
    {
      // The server compares a date by when it starts and ends.
      toBody({ moveTo }) {
        const hull = hullOf(meetingsOf(moveTo, zone, 0).flat());
        return { moveTo: [hull.start, hull.end] };
      },
      stored: { moveTo: !props.occurrence.isSkipped && [start, end] },
      describe: () => (props.occurrence.isSkipped ? t('saving.now_empty') : t('saving.now', { value: when })),
    },
  );
  const draft = edit.draft.moveTo;
  const { isRecurring: _repeats, daysOfWeek: _days, ...moveTo } = timingInputOf(draft);
  const dates = meetingsOf(draft, zone, now);
  const isSmall = !props.occurrence.isSkipped && isSmallMove([[{ start, end }]], dates);
  const { keepAnswers, keepSwitch } = useKeepAnswers(props.plan, isSmall);
  function submit(): void {
    const { seen } = edit.submit();
    // Saving the same time would ask everyone again, and from a stale page it would undo a move made elsewhere.
    if (seen.moveTo || props.occurrence.isSkipped) move.mutate({ moveTo, keepAnswers, seen });
    else onClose();
  }
  const move = useAction({
    subject: ['plan', props.plan.id],
    run: (body: DateChange) => changeDate(props, body),
    onSuccess: onClose,
    failure: false,
  });
  return (
    <Dialog
      title={t('series.move')}
      description={t('series.move_hint', { place: placeOf(timeZone) })}
      onClose={onClose}
    >
      <Form onSubmit={submit} conflict={edit.conflict} error={move.error} fields={shownTimingFields(draft)}>
        <TimingFields draft={draft} onChange={(moveTo) => edit.change({ moveTo })} error={move.error} />
        <PlanConflicts plan={props.plan} date={props.occurrence.date} moved={[props.occurrence]} dates={dates} />
        {keepSwitch}
        <SubmitButton isBusy={move.isPending}>{t('common.save')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

interface DateChangeProps extends DateProps {
  change: 'skip' | 'restore';
  /** Draws the button that asks. */
  children: (look: { icon: LucideIcon; day: string; onClick: () => void }) => ReactNode;
}

/** The host must confirm, because everyone is told at once and putting a date back does not bring its answers back. */
export function ConfirmDateChange({ change, children, ...props }: DateChangeProps) {
  const { t } = useTranslation();
  const { day } = describeWhen(props.occurrence, props.plan.timeZone, useFormats());
  const isSkipped = change === 'skip';
  const save = useAction({ subject: ['plan', props.plan.id], run: () => changeDate(props, { isSkipped }) });
  return (
    <Confirm
      title={t(`series.${change}_question`, { day })}
      description={t(`series.${change}_hint`)}
      action={t(`series.${change}`)}
      refusal={isSkipped ? t('events.keep') : undefined}
      variant={isSkipped ? 'danger' : 'primary'}
      onConfirm={save.mutate}
    >
      {(onClick) => children({ icon: isSkipped ? CalendarX : Undo2, day, onClick })}
    </Confirm>
  );
}

/** What the host can do to one date of a series. */
export function DateActions(props: DateProps) {
  const { t } = useTranslation();
  const { isSkipped, isMoved } = props.occurrence;
  const button = (change: DateChangeProps['change']) => (
    <ConfirmDateChange {...props} change={change}>
      {({ icon, onClick }) => (
        <Button icon={icon} onClick={onClick}>
          {t(`series.${change}`)}
        </Button>
      )}
    </ConfirmDateChange>
  );
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <DialogButton icon={CalendarClock} dialog={(close) => <MoveDialog {...props} onClose={close} />}>
        {t('series.move')}
      </DialogButton>
      {button(isSkipped ? 'restore' : 'skip')}
      {isMoved && button('restore')}
    </div>
  );
}

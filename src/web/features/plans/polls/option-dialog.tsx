import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Interval } from '#core/time/interval.ts';
import { addDays, isPlainDate } from '#core/time/plain-date.ts';
import { dateAt, type Zone } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { readWallInput, toWallInput } from './wall-input.ts';

type Draft = Record<'date' | 'from' | 'to', string>;
type Fault = { field: keyof Draft; problem: 'no_date' | 'incomplete' | 'skipped' | 'past' | 'repeated' };

function readDraft(zone: Zone, { date, from, to }: Draft, others: Interval[]): Interval | Fault {
  if (!isPlainDate(date)) return { field: 'date', problem: 'no_date' };
  const start = readWallInput(zone, `${date}T${from}`);
  const end = readWallInput(zone, `${to <= from ? addDays(date, 1) : date}T${to}`);
  if (typeof start === 'string') return { field: 'from', problem: start };
  if (typeof end === 'string') return { field: 'to', problem: end };
  if (start <= Date.now()) return { field: 'date', problem: 'past' };
  if (others.some((other) => other.start === start && other.end === end)) return { field: 'date', problem: 'repeated' };
  return { start, end };
}

/** A new option starts as the last one's hours, a day later, because most polls compare days. */
function draftAfter(zone: Zone, { start, end }: Interval): Draft {
  const [from = '', to = ''] = [start, end].map((instant) => toWallInput(zone, instant).split('T')[1]);
  return { date: addDays(dateAt(zone, start), 1), from, to };
}

interface OptionDialogProps {
  others: Interval[];
  /** Draws who is not free at the time that is typed. */
  children: (dates: Interval[][]) => ReactNode;
  onAdd: (time: Interval) => void;
  onClose: () => void;
  error?: unknown;
  isBusy?: boolean;
}

export function OptionDialog({ others, children, onAdd, onClose, error, isBusy }: OptionDialogProps) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const today = useToday();
  const last = others.at(-1);
  const [draft, setDraft] = useState<Draft>(
    last ? draftAfter(zone, last) : { date: addDays(today, 1), from: '19:00', to: '21:00' },
  );
  const [fault, setFault] = useState<Fault>();
  const errorAt = (field: keyof Draft) => (fault?.field === field ? t(`polls.problem.${fault.problem}`) : undefined);
  const reading = readDraft(zone, draft, others);
  const submit = () => {
    setFault('problem' in reading ? reading : undefined);
    if ('start' in reading) onAdd(reading);
  };
  return (
    <Dialog title={t('polls.add')} description={t('polls.add_hint')} onClose={onClose}>
      <Form onSubmit={submit} error={error}>
        <TextField
          label={t('polls.date')}
          type="date"
          min={today}
          value={draft.date}
          onChange={(date) => setDraft({ ...draft, date })}
          error={errorAt('date')}
        />
        <SpanFields value={draft} onChange={(span) => setDraft({ ...draft, ...span })} errorAt={errorAt} />
        {children('start' in reading ? [[reading]] : [])}
        <SubmitButton isBusy={isBusy}>{t('polls.add_this')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

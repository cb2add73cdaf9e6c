import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { VOTES, type Vote } from '#core/plans/plan.ts';
import { MINUTE } from '#core/time/instant.ts';
import type { Interval } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { formatTimeOfDay, isTimeOfDay, parseTimeOfDay, spanOn } from '#core/time/time-of-day.ts';
import { dateAt, toWallTime } from '#core/time/zone.ts';
import { placeOf } from '#web/lib/i18n/formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Options, SelectField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { type Marks, markAll, runsOf } from './marks.ts';
import { PaintedRows } from './painted-rows.tsx';
import type { GridView } from './view.ts';

interface TypeTimesProps {
  view: GridView;
  marks: Marks;
  onPaint: (marks: Marks) => void;
  onClose: () => void;
}

const EVERY_DAY = '';

/** Only whole cells count, so that nobody is said to be free for longer than they typed. */
const cellsInside = <Cell extends Interval>(cells: Cell[], times: Interval[]) =>
  cells.filter((cell) => times.some(({ start, end }) => start <= cell.start && cell.end <= end));

function TimesForm({ view, onPaint }: Pick<TypeTimesProps, 'view' | 'onPaint'>) {
  const { t } = useTranslation();
  const now = useNow();
  const { formats, hours } = view;
  const cells = view.cells.filter(({ end }) => end > now);
  const dates = [...new Set(cells.map(({ start, date }) => (hours ? dateAt(formats.zone, start) : date)))];
  const [day, setDay] = useState<string>(dates[0] ?? EVERY_DAY);
  const [lastDay, setLastDay] = useState(day);
  const [span, setSpan] = useState(() => {
    const { start = 0, end = 0 } = runsOf(cells, markAll(cells, 'yes'))[0] ?? {};
    const clockAt = (instant: number) => formatTimeOfDay(toWallTime(formats.zone, instant) / MINUTE);
    return { from: clockAt(start), to: clockAt(end) };
  });
  const [vote, setVote] = useState<Vote>('yes');
  const [outcome, setOutcome] = useState<{ words: string; isProblem?: boolean }>();
  const until = [day, lastDay].sort()[1] ?? day;

  function typedCells(): Interval[] {
    if (!hours) return cells.filter(({ date }) => day <= date && date <= until);
    const daily = { from: parseTimeOfDay(span.from), to: parseTimeOfDay(span.to) };
    const days = day === EVERY_DAY ? dates : [day as PlainDate];
    return cellsInside(
      cells,
      days.map((date) => spanOn(formats.zone, date, daily)),
    );
  }

  function add(): void {
    const isComplete = isTimeOfDay(span.from) && isTimeOfDay(span.to);
    const marks = markAll(isComplete ? typedCells() : [], vote);
    const [first, ...others] = runsOf(cells, marks);
    const problem = isComplete ? t('grid.typed_outside', { step: view.stepMinutes }) : t('polls.problem.incomplete');
    if (!first) {
      setOutcome({ words: problem, isProblem: true });
      return;
    }
    onPaint(marks);
    const when =
      others.length > 0 ? t('grid.typed_more', { when: view.say(first), more: others.length }) : view.say(first);
    setOutcome({ words: t('grid.typed', { when, vote: t(`grid.typed_votes.${vote}`) }) });
  }

  const dayOptions = <Options values={dates}>{(date) => formats.date(date, 'full')}</Options>;
  return (
    <Form onSubmit={add}>
      <SelectField label={t(hours ? 'grid.day' : 'grid.first_day')} value={day} onChange={setDay}>
        {dayOptions}
        {hours && <option value={EVERY_DAY}>{t('grid.every_day')}</option>}
      </SelectField>
      {hours ? (
        <SpanFields value={span} onChange={setSpan} errorAt={() => undefined} />
      ) : (
        <SelectField label={t('grid.last_day')} value={until} onChange={setLastDay}>
          {dayOptions}
        </SelectField>
      )}
      <Choice label={t('grid.answer')} look="segments" options={VOTES} value={vote} onChange={setVote}>
        {(option) => t(`grid.typed_votes.${option}`)}
      </Choice>
      <SubmitButton>{t('grid.add')}</SubmitButton>
      <p role="status" className={`text-sm empty:-mt-4 ${outcome?.isProblem ? 'text-danger' : 'text-subtle'}`}>
        {outcome?.words}
      </p>
    </Form>
  );
}

/** All that a stroke can do, with no grid to see or to aim at. */
export function TypeTimes({ view, marks, onPaint, onClose }: TypeTimesProps) {
  const { t } = useTranslation();
  const zone = view.hours && t('grid.zone', { place: placeOf(view.formats.timeZone) });
  return (
    // React passes events up through a dialog, and the painter may itself be in a form.
    <div onSubmit={(event) => event.stopPropagation()} className="contents">
      <Dialog title={t(view.hours ? 'grid.type_title' : 'grid.type_days_title')} description={zone} onClose={onClose}>
        <TimesForm view={view} onPaint={onPaint} />
        <PaintedRows
          view={view}
          marks={marks}
          onRemove={(run) => onPaint(markAll(cellsInside(view.cells, [run]), 'no'))}
        />
      </Dialog>
    </div>
  );
}

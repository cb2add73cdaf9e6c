import clsx from 'clsx';
import { CircleAlert, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PLAN_DAYS } from '#core/plans/limits.ts';
import type { OptionTime } from '#core/plans/options.ts';
import { isPlainDate } from '#core/time/plain-date.ts';
import { Conflicts, type Invited } from '#web/features/finder/conflicts.tsx';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { LOOKS } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Switch } from '#web/ui/switch.tsx';
import {
  type DatesDraft,
  type Hours,
  hoursOf,
  nextKeyOf,
  type Offer,
  type Problem,
  readOffer,
  startingAt,
  withOfferChanged,
  withOffers,
  withoutOffers,
} from './dates-draft.ts';
import { HoursFields } from './dates-picker.tsx';

const LUNCH = { from: '12:00', to: '14:00' };

/** A second time follows the first, unless that would run into the night. */
const hoursAfter = (hours: Hours) =>
  hours.from < hours.to && hours.to < '21:00' ? startingAt(hours, hours.to) : LUNCH;

const nameDays = (formats: Formats, { first, last }: Offer, style: 'short' | 'full') =>
  first === last ? formats.date(first, style) : formats.dates(first, last, style);

export function ProblemNotice({ problem, when }: { problem: Problem | 'repeated' | 'no_date'; when?: string }) {
  const { t } = useTranslation();
  const words =
    problem === 'too_long' ? t('poll_form.too_long', { limit: MAX_PLAN_DAYS }) : t(`polls.problem.${problem}`);
  return <Notice tone="error">{when ? `${when} · ${words}` : words}</Notice>;
}

interface OffersProps {
  draft: DatesDraft;
  onChange: (draft: DatesDraft) => void;
  invited: Invited[];
}

interface AdjustDialogProps extends OffersProps {
  offer: Offer;
  /** Turns the sheet to another offer, or closes it. */
  onShow: (key?: number) => void;
}

function AdjustDialog({ draft, onChange, invited, offer, onShow }: AdjustDialogProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { key, first, last } = offer;
  const hours = hoursOf(draft, offer);
  const time = readOffer(formats.zone, draft, offer, useNow());
  // A date that is half typed is kept here, as the draft holds only real ones.
  const [typedLast, setTypedLast] = useState<string>();
  const change = (changes: Partial<Offer>) => onChange(withOfferChanged(draft, key, changes));
  function typeLast(text: string): void {
    const isReal = isPlainDate(text) && text >= first;
    setTypedLast(isReal ? undefined : text);
    if (isReal) change({ last: text, own: hours });
  }
  function addAnother(): void {
    onChange(withOffers(draft, [{ first, last: first, own: hours ? hoursAfter(hours) : draft.hours }]));
    setTypedLast(undefined);
    onShow(nextKeyOf(draft));
  }
  function remove(): void {
    onChange(withoutOffers(draft, (other) => other === offer));
    onShow();
  }
  return (
    <Dialog title={nameDays(formats, offer, 'full')} onClose={() => onShow()}>
      <div className="flex flex-col gap-3">
        <Switch
          label={t('calendar.all_day')}
          checked={!hours}
          onChange={(isWhole) => change({ own: isWhole ? null : draft.hours })}
        />
        {hours && <HoursFields hours={hours} keepsEnd={first !== last} onChange={(own) => change({ own })} />}
        <TextField
          label={t('poll_form.last_day')}
          type="date"
          min={first}
          value={typedLast ?? last}
          onChange={typeLast}
          error={typedLast === undefined ? undefined : t('poll_form.last_day_wrong')}
        />
        {typeof time !== 'string' && <Conflicts invited={invited} dates={[[time]]} />}
        {typeof time === 'string' && time !== 'incomplete' && <ProblemNotice problem={time} />}
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button icon={Plus} onClick={addAnother}>
          {t('poll_form.another_time')}
        </Button>
        <Button icon={Trash2} onClick={remove}>
          {t('common.remove')}
        </Button>
        <Button variant="primary" className="w-full" onClick={() => onShow()}>
          {t('poll_form.done')}
        </Button>
      </div>
    </Dialog>
  );
}

/** The chosen dates, each of which opens to be adjusted. The hours that they share are said once, above them. */
export function OfferList(props: OffersProps) {
  const { draft, invited } = props;
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const [shownKey, setShownKey] = useState<number>();
  const shown = draft.offers.find(({ key }) => key === shownKey);
  const orderOf = (offer: Offer) => `${offer.first}${hoursOf(draft, offer)?.from ?? ''}`;
  const rows = draft.offers
    .toSorted((a, b) => orderOf(a).localeCompare(orderOf(b)))
    .map((offer) => ({ offer, time: readOffer(formats.zone, draft, offer, now) }));
  const times = rows.flatMap(({ time }) => (typeof time === 'string' ? [] : time));
  const wrong = rows.find(({ time }) => typeof time === 'string');
  const sharedHours = draft.mode === 'time' ? draft.hours : null;
  const ownHoursOf = (offer: Offer, time: OptionTime) =>
    (hoursOf(draft, offer) !== sharedHours || draft.offers.some((one) => one !== offer && one.first === offer.first)) &&
    (time.firstDate ? t('calendar.all_day') : formats.times(time));
  if (rows.length === 0) return null;
  return (
    <>
      <ol aria-label={t('polls.options')} className={LOOKS.chips.group}>
        {rows.map(({ offer, time }) => {
          const Icon = typeof time === 'string' ? CircleAlert : Pencil;
          return (
            <li key={offer.key}>
              <button
                type="button"
                aria-haspopup="dialog"
                className={clsx(LOOKS.chips.option, 'gap-1.5! px-3! text-left hover:bg-secondary')}
                onClick={() => setShownKey(offer.key)}
              >
                <span className="first-letter:uppercase">
                  {nameDays(formats, offer, 'short')}{' '}
                  <span className="font-normal text-subtle">{typeof time !== 'string' && ownHoursOf(offer, time)}</span>
                </span>
                <Icon className={clsx('size-3.5 shrink-0', typeof time === 'string' ? 'text-danger' : 'text-subtle')} />
              </button>
            </li>
          );
        })}
      </ol>
      {typeof wrong?.time === 'string' && !shown && (
        <ProblemNotice problem={wrong.time} when={nameDays(formats, wrong.offer, 'short')} />
      )}
      {times.length > 0 && <Conflicts invited={invited} dates={times.map((time) => [time])} />}
      {shown && <AdjustDialog {...props} offer={shown} onShow={setShownKey} />}
    </>
  );
}

import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'wouter';
import { MAX_GRID_DAYS, MAX_POLL_OPTIONS } from '#core/plans/limits.ts';
import { datesOf } from '#core/time/calendar-page.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import type { Interval } from '#core/time/interval.ts';
import { CapacityField, DETAILS_FIELDS, Invitees, OptionalFields } from '#web/features/plans/form/details-fields.tsx';
import { TitleCover } from '#web/features/plans/form/form-cover.tsx';
import { type DetailsDraft, useDetailsDraft } from '#web/features/plans/form/use-details-draft.ts';
import type { Start } from '#web/features/plans/form/use-start.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, useScrollToError } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useCreatePoll } from '../use-create-poll.ts';
import { CreateBar, summaryOfDates, summaryOfGrid } from './create-bar.tsx';
import {
  type DatesDraft,
  draftLike,
  draftOfTimes,
  offerOf,
  optionInputOf,
  readOffer,
  spanBetween,
  withOffers,
} from './dates-draft.ts';
import { DatesPicker } from './dates-picker.tsx';
import { GridFields } from './grid-fields.tsx';
import { OfferList } from './offer-list.tsx';
import { useKeptThroughReload } from './use-kept-through-reload.ts';

const KINDS = ['dates', 'grid'] as const;
type Kind = (typeof KINDS)[number];

/** Until someone is ticked, the month counts all whom I could ask, unless they are more than this. */
const MOST_COUNTED_UNASKED = 50;

/** The address may repeat `option=start/end`. A value that is not such a pair is left out. */
function optionsIn(params: URLSearchParams): Interval[] {
  return [...new Set(params.getAll('option'))].flatMap((text) => {
    const [start = Number.NaN, end = Number.NaN] = text.split('/').map(Date.parse);
    return start > 0 && start < end && end < Date.UTC(3000, 0) ? { start, end } : [];
  });
}

/** A plan that is done again lends its hours. */
function firstDraftOf({ zone }: Formats, params: URLSearchParams, { earlier }: Start): DatesDraft {
  const times = optionsIn(params);
  const [model] = earlier?.occurrences ?? [];
  if (times.length > 0 || !earlier || !model) return draftOfTimes(zone, times);
  return draftLike(offerOf(model.isAllDay ? ianaZone(earlier.timeZone) : zone, parseEnds(model)));
}

/** Leads to the finder, with the title and the people that were given here. */
function FinderLink({ form: { draft }, start }: { form: DetailsDraft; start: Start }) {
  const { t } = useTranslation();
  const [given] = useSearchParams();
  const params = new URLSearchParams([...given].filter(([name]) => ['item', 'idea'].includes(name)));
  // A crowd's ids would not fit in an address. The finder then opens on the whole chat, or on its usual people.
  const named = draft.inviteeIds.length > MOST_COUNTED_UNASKED ? '' : draft.inviteeIds.join(',');
  for (const [name, value] of Object.entries({ conversation: start.conversationId, with: named, title: draft.title }))
    if (value) params.set(name, value);
  return (
    <Link href={`/available?${params}`} className={`${TEXT_ACTION} my-1 self-center`}>
      {t('poll_form.find')}
    </Link>
  );
}

/** Asks "when?", with dates to vote on or with a grid to paint. */
export function PollForm({ start }: { start: Start }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params] = useSearchParams();
  const [kind, setKind] = useState<Kind>(start.earlier?.grid ? 'grid' : 'dates');
  const [dates, setDates] = useState(() => firstDraftOf(formats, params, start));
  const [refusedTries, setRefusedTries] = useState(0);
  const form = useDetailsDraft({ start });
  const { grid, inviteeIds } = form.draft;
  useKeptThroughReload({ kind, dates, details: form.draft }, ({ details: { inviteeIds, ...details }, ...kept }) => {
    setKind(kept.kind);
    setDates(kept.dates);
    form.change(details);
    form.invite(inviteeIds);
  });
  const create = useCreatePoll({ offersLink: true });
  const { error } = create;
  useScrollToError(error);
  useScrollToError(refusedTries);
  const invited = start.candidates.filter(({ id }) => inviteeIds.includes(id));
  const people = invited.length > 0 || start.candidates.length > MOST_COUNTED_UNASKED ? invited : start.candidates;
  const isEmpty = (kind === 'grid' ? grid.dates : dates.offers).length === 0;
  const excess = dates.offers.length - MAX_POLL_OPTIONS;

  /** Days that were tapped before the other kind was chosen come along. */
  function chooseKind(next: Kind): void {
    setKind(next);
    if (next === 'grid' && grid.dates.length === 0)
      form.change({ grid: { ...grid, dates: [...new Set(dates.offers.flatMap(datesOf))].sort() } });
    if (next === 'dates' && dates.offers.length === 0)
      setDates(
        withOffers(
          dates,
          grid.dates.map((date) => spanBetween(date, date)),
        ),
      );
  }

  /** Undefined while something is wrong, which the fields then show. */
  function readQuestion() {
    if (isEmpty) return undefined;
    if (kind === 'grid')
      return grid.dates.length > MAX_GRID_DAYS ? undefined : { grid: form.body.grid, timeZone: formats.timeZone };
    const times = dates.offers.map((offer) => readOffer(formats.zone, dates, offer, Date.now()));
    const options = times.flatMap((time) => (typeof time === 'string' ? [] : optionInputOf(time)));
    return excess > 0 || options.length < times.length ? undefined : { options };
  }

  function submit(): void {
    const question = readQuestion();
    const { quorum, hidesAnswers } = form.body;
    if (!question) setRefusedTries(refusedTries + 1);
    else if (form.isReady()) create.mutate({ ...form.newPlan, quorum, hidesAnswers, ...question });
  }

  return (
    <Form onSubmit={submit} error={error} fields={[...DETAILS_FIELDS, ...(kind === 'grid' ? ['grid'] : [])]}>
      <TitleCover form={form} error={error} label={t('polls.title')} isFollowed={isEmpty} />
      <div className="grid items-start gap-5 **:scroll-mb-36 xl:grid-cols-[6fr_5fr] xl:gap-x-12">
        <fieldset aria-label={t('event_form.when')} className="flex min-w-0 flex-col gap-3">
          <div className="-mb-2">
            <Choice label={t('poll_form.kind')} look="segments" options={KINDS} value={kind} onChange={chooseKind}>
              {(one) => t(`poll_form.kinds.${one}`)}
            </Choice>
          </div>
          {kind === 'grid' ? (
            <GridFields
              draft={grid}
              onChange={(next) => form.change({ grid: next })}
              {...{ people, error, timeZone: formats.timeZone }}
            />
          ) : (
            <>
              <DatesPicker draft={dates} onChange={setDates} people={people} />
              {excess > 0 && (
                <Notice tone="error">
                  {t('poll_form.too_many_dates', { limit: MAX_POLL_OPTIONS, count: excess })}
                </Notice>
              )}
              <OfferList draft={dates} onChange={setDates} invited={invited.map((person) => ({ person }))} />
            </>
          )}
          {isEmpty && refusedTries > 0 && <Notice tone="error">{t('poll_form.no_days')}</Notice>}
          {people.length > 0 && (
            <p className="text-center text-sm text-subtle">
              {t(invited.length > 0 ? 'poll_form.counts_invited' : 'poll_form.counts_all')}
            </p>
          )}
          {start.candidates.length > 0 && <FinderLink form={form} start={start} />}
        </fieldset>
        <div className="flex min-w-0 flex-col gap-5">
          <Invitees
            form={form}
            start={start}
            title={t('polls.who')}
            hint={start.conversationId && t('polls.posted_in_chat')}
          />
          <TextField label={t('event_form.location')} {...form.bind('location', error)} />
          <OptionalFields form={form} error={error} isNew isPoll>
            <CapacityField form={form} error={error} />
          </OptionalFields>
        </div>
      </div>
      <CreateBar
        {...(kind === 'grid' ? summaryOfGrid(grid) : summaryOfDates(dates))}
        isBusy={create.isPending || form.photo.isUploading}
      />
    </Form>
  );
}

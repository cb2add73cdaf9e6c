import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { MAX_POLL_OPTIONS } from '#core/plans/limits.ts';
import type { Interval } from '#core/time/interval.ts';
import { ConflictList, Conflicts, useTimelinesDuring } from '#web/features/finder/conflicts.tsx';
import { describeTime } from '#web/features/finder/time-heading.tsx';
import { formatEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Row } from '#web/ui/row.tsx';
import { Section } from '#web/ui/section.tsx';
import { DateTile } from '../covers/date-tile.tsx';
import { CapacityField, DETAILS_FIELDS, Invitees, OptionalFields } from '../form/details-fields.tsx';
import { FormLayout } from '../form/form-layout.tsx';
import { useDetailsDraft } from '../form/use-details-draft.ts';
import type { Start } from '../form/use-start.ts';
import { OptionDialog } from './option-dialog.tsx';
import { dateOfOption, describeDays } from './option-times.ts';
import { useCreatePoll } from './use-create-poll.ts';

/** The address may repeat `option=start/end`. A value that is not such a pair is left out. */
function optionsIn(params: URLSearchParams): Interval[] {
  return [...new Set(params.getAll('option'))].flatMap((text) => {
    const [start = Number.NaN, end = Number.NaN] = text.split('/').map(Date.parse);
    return start < end ? { start, end } : [];
  });
}

export function PollForm({ start }: { start: Start }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params] = useSearchParams();
  const [options, setOptions] = useState(() => optionsIn(params));
  const [isAdding, setAdding] = useState(false);
  const [triesWithNoTime, setTriesWithNoTime] = useState(0);
  const form = useDetailsDraft({ start });
  const create = useCreatePoll(false);
  const { error } = create;
  const invited = start.candidates.filter(({ id }) => form.draft.inviteeIds.includes(id)).map((person) => ({ person }));
  const reading = useTimelinesDuring(invited, options);
  useScrollToError(error ?? triesWithNoTime);
  const add = (time: Interval) => {
    setOptions([...options, time].sort((a, b) => a.start - b.start));
    setAdding(false);
  };
  const submit = () => {
    if (options.length === 0) setTriesWithNoTime(triesWithNoTime + 1);
    else if (form.isReady())
      create.mutate({ ...form.newPlan, quorum: form.body.quorum, options: options.map(formatEnds) });
  };
  const when = (
    <Section title={t('polls.options')}>
      <ol aria-label={t('polls.options')} className="-my-2 empty:hidden">
        {options.map((time) => (
          <li key={`${time.start}/${time.end}`}>
            <Row
              leading={<DateTile day={dateOfOption(formats, formatEnds(time))} />}
              title={describeDays(formats, formatEnds(time), 'full')}
              detail={formats.times(time)}
            >
              <IconButton
                icon={X}
                label={t('polls.remove', { when: describeTime(formats, time) })}
                onClick={() => setOptions(options.filter((other) => other !== time))}
              />
            </Row>
            <ConflictList invited={invited} dates={[[time]]} {...reading} />
          </li>
        ))}
      </ol>
      {options.length === 0 && triesWithNoTime > 0 && <Notice tone="error">{t('polls.no_options')}</Notice>}
      <Button icon={Plus} disabled={options.length >= MAX_POLL_OPTIONS} onClick={() => setAdding(true)}>
        {t('polls.add')}
      </Button>
    </Section>
  );
  return (
    <>
      <Form onSubmit={submit} error={error} fields={DETAILS_FIELDS}>
        <FormLayout form={form} error={error} titleLabel={t('polls.title')} when={when}>
          <Invitees
            form={form}
            start={start}
            title={t('polls.who')}
            hint={start.conversationId && t('polls.posted_in_chat')}
          />
          <OptionalFields form={form} error={error} isNew isPoll>
            <CapacityField form={form} error={error} />
          </OptionalFields>
          <SubmitButton size="large" isBusy={create.isPending || form.photo.isUploading}>
            {t('polls.create')}
          </SubmitButton>
        </FormLayout>
      </Form>
      {isAdding && (
        <OptionDialog others={options} onAdd={add} onClose={() => setAdding(false)}>
          {(dates) => <Conflicts invited={invited} dates={dates} />}
        </OptionDialog>
      )}
    </>
  );
}

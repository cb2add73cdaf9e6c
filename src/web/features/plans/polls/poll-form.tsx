import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { MAX_POLL_OPTIONS } from '#core/plans/limits.ts';
import type { Interval } from '#core/time/interval.ts';
import { ConflictList, Conflicts, useTimelinesDuring } from '#web/features/finder/conflicts.tsx';
import { describeTime, TimeHeading } from '#web/features/finder/time-heading.tsx';
import type { Company } from '#web/features/finder/use-company.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { formatEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { OptionDialog } from './option-dialog.tsx';
import { EndingFields, TERMS_FIELDS, TitleField, useTermsDraft } from './terms-fields.tsx';
import { useCreatePoll } from './use-create-poll.ts';

/** The address may repeat `option=start/end`. A value that is not such a pair is left out. */
function optionsIn(params: URLSearchParams): Interval[] {
  return [...new Set(params.getAll('option'))].flatMap((text) => {
    const [start = Number.NaN, end = Number.NaN] = text.split('/').map(Date.parse);
    return start < end ? { start, end } : [];
  });
}

export function PollForm({ company }: { company: Company }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params] = useSearchParams();
  const [options, setOptions] = useState(() => optionsIn(params));
  const [isAdding, setAdding] = useState(false);
  const [hasTried, setTried] = useState(false);
  const draft = useTermsDraft({ title: params.get('title') ?? '', deadline: null, quorum: null });
  const create = useCreatePoll(false);
  const inviteeIds = company.chosen.map(({ id }) => id);
  const invited = company.chosen.map((person) => ({ person }));
  const reading = useTimelinesDuring(invited, options);
  const add = (time: Interval) => {
    setOptions([...options, time].sort((a, b) => a.start - b.start));
    setAdding(false);
  };
  const submit = () => {
    setTried(true);
    const terms = draft.read();
    if (!terms || options.length === 0) return;
    const { conversationId } = company;
    create.mutate({ ...terms, options: options.map(formatEnds), inviteeIds, conversationId });
  };
  return (
    <Section className="max-w-2xl">
      <Form onSubmit={submit} error={create.error} fields={TERMS_FIELDS}>
        <TitleField draft={draft} error={create.error} />
        <h2 className="text-base">{t('polls.options')}</h2>
        <ol aria-label={t('polls.options')} className="flex flex-col gap-2 empty:hidden">
          {options.map((time) => (
            <li
              key={`${time.start}/${time.end}`}
              className="grid grid-cols-[1fr_auto] items-center rounded-md bg-inset p-3"
            >
              <TimeHeading time={time} />
              <IconButton
                icon={X}
                label={t('polls.remove', { when: describeTime(formats, time) })}
                onClick={() => setOptions(options.filter((other) => other !== time))}
              />
              <div className="col-span-2 *:mt-2">
                <ConflictList invited={invited} dates={[[time]]} {...reading} />
              </div>
            </li>
          ))}
        </ol>
        {options.length === 0 && <Notice tone={hasTried ? 'error' : 'info'}>{t('polls.no_options')}</Notice>}
        <Button icon={Plus} disabled={options.length >= MAX_POLL_OPTIONS} onClick={() => setAdding(true)}>
          {t('polls.add')}
        </Button>
        {company.candidates.length > 0 && (
          <>
            <h2 className="text-base">{t('polls.who')}</h2>
            <FriendPicker
              label={t('polls.who')}
              friends={company.candidates}
              chosen={inviteeIds}
              onChange={company.choose}
            />
          </>
        )}
        <EndingFields draft={draft} error={create.error} />
        <SubmitButton size="large" isBusy={create.isPending}>
          {t('polls.create')}
        </SubmitButton>
      </Form>
      {isAdding && (
        <OptionDialog others={options} onAdd={add} onClose={() => setAdding(false)}>
          {(dates) => <Conflicts invited={invited} dates={dates} />}
        </OptionDialog>
      )}
    </Section>
  );
}

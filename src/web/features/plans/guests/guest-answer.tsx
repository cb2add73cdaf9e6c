import clsx from 'clsx';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { SelectField, TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Section } from '#web/ui/section.tsx';
import type { Response } from '../calls.ts';
import { AddOption } from '../polls/add-option.tsx';
import { PollOptions } from '../polls/poll-options.tsx';
import { RsvpButtons } from '../rsvp-buttons.tsx';
import { meIn } from '../standing.ts';
import { useRespond } from '../use-respond.ts';
import { describeWhen, isAhead } from '../when.ts';

function DateField({ plan, date = '' }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  return (
    <SelectField label={t('guests.which_date')} value={date} onChange={(date) => setSearchParams({ date })}>
      <option value="">{t('guests.every_date')}</option>
      {plan.occurrences
        .filter((one) => !one.isSkipped && isAhead(one, now))
        .map((one) => (
          <option key={one.date} value={one.date}>
            {describeWhen(one, plan.timeZone, formats).day}
          </option>
        ))}
    </SelectField>
  );
}

/** On a poll it is sticky, to stay in sight however long the list of options is. Elsewhere that would cover notices. */
function Confirmation({ isSaved, isPoll }: { isSaved: boolean; isPoll: boolean }) {
  const { t } = useTranslation();
  return (
    <div role="status" className={clsx('empty:-mt-3', isPoll && 'sticky bottom-3')}>
      {isSaved && <p className="tone-green rounded-md px-4 py-3 font-semibold text-sm">{t('guests.saved')}</p>}
    </div>
  );
}

/** Each tap is saved at once. A tap that comes before the guest's name is held, and sent with the name. */
export function GuestAnswer({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const me = meIn(plan);
  const nameField = useRef<HTMLInputElement>(null);
  const [typedName, setName] = useState<string>();
  const [unsaved, setUnsaved] = useState<Response>();
  const [hasTried, setTried] = useState(false);
  const { stamp } = useClientId();
  const respond = useRespond(plan, date, false);
  const name = typedName ?? me?.name ?? '';
  const isPoll = plan.state === 'polling';

  function save(tap?: Response): void {
    const earlier = unsaved?.votes?.filter(({ optionId }) => !tap?.votes?.some((one) => one.optionId === optionId));
    const next = tap?.votes ? { votes: [...(earlier ?? []), ...tap.votes] } : (tap ?? unsaved);
    setUnsaved(next);
    setTried(true);
    if (!name.trim()) {
      nameField.current?.focus();
      return;
    }
    const forget = () => setUnsaved(undefined);
    // A saved name follows the server again, unless more was typed meanwhile.
    const onSuccess = () => {
      forget();
      setName((typed) => (typed === name ? undefined : typed));
    };
    // A first answer that fails stays on the page, to be sent again. Votes are not sent once the poll has got its date.
    respond.mutate(
      { ...next, votes: isPoll ? next?.votes : undefined, name, ...stamp({}) },
      { onSuccess, onError: me && forget },
    );
  }

  const isHeld = unsaved !== undefined && !respond.isPending;
  const canSend = isHeld || (me !== undefined && name.trim() !== me.name);
  const isSaved = me !== undefined && !respond.isPending && !respond.isError && !isHeld;
  return (
    <Section title={isPoll ? t('polls.question') : undefined}>
      <Form onSubmit={() => canSend && save()} error={respond.error} fields={['name']}>
        <TextField
          label={t('guests.name')}
          hint={t('guests.name_hint')}
          autoComplete="given-name"
          maxLength={MAX_NAME_LENGTH}
          ref={nameField}
          value={name}
          onChange={setName}
          error={hasTried && !name.trim() ? t('guests.name_missing') : fieldErrorsOf(respond.error).name}
        />
        {canSend && (
          <SubmitButton isBusy={respond.isPending}>{t(isHeld ? 'guests.send' : 'guests.rename')}</SubmitButton>
        )}
        {plan.isRecurring && <DateField plan={plan} date={date} />}
        {isPoll ? (
          <PollOptions plan={plan} unsaved={unsaved} onVote={save} />
        ) : (
          <RsvpButtons plan={plan} status={unsaved?.status ?? me?.status} onAnswer={save} />
        )}
      </Form>
      <Confirmation isSaved={isSaved} isPoll={isPoll} />
      {isPoll && me && <AddOption plan={plan} />}
    </Section>
  );
}

import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { isGone, isRefusedAs, messageOf } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast } from '#web/lib/toast.ts';
import { useNow } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { SelectField } from '#web/ui/field.tsx';
import { Form, SubmitButton, useScrollToError } from '#web/ui/form.tsx';
import { Section } from '#web/ui/section.tsx';
import type { Response } from '../calls.ts';
import { useAnyHost } from '../hosts.ts';
import { AddOption } from '../polls/add-option.tsx';
import { FillVotes } from '../polls/following/fill-votes.tsx';
import { PollResults } from '../polls/poll-results.tsx';
import { PollTerms } from '../polls/poll-terms.tsx';
import { RsvpButtons } from '../rsvp-buttons.tsx';
import { meIn } from '../standing.ts';
import { useRespond } from '../use-respond.ts';
import { describeWhen, isAhead } from '../when.ts';
import { isNameTaken } from './name-taken.tsx';
import { useGuestName } from './use-guest-name.tsx';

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

/** It lies in the page and keeps its line while empty, so that it neither covers a button nor moves one. */
function Confirmation({ plan, isSettled }: { plan: Plan; isSettled: boolean }) {
  const { t } = useTranslation();
  const host = useAnyHost(plan);
  const me = meIn(plan);
  // After a move that asks everyone again, a guest is still in the plan but has nothing saved.
  const isSaved = isSettled && me && (plan.state === 'polling' || me.status !== 'invited');
  return (
    <p role="status" className={clsx('flex items-center gap-1.5 font-semibold text-sm', me ? 'min-h-5' : '-mt-3')}>
      {isSaved && <Check className="size-4 shrink-0 text-success" strokeWidth={3} />}
      {isSaved && (me.isAnsweredByHost ? t('guests.by_host', { host }) : t('guests.saved'))}
    </p>
  );
}

/** Each tap is saved at once. A tap that comes before the guest's name is held, and sent with the name. */
export function GuestAnswer({ plan, date }: { plan: Plan; date?: string }) {
  const { t } = useTranslation();
  const me = meIn(plan);
  const guest = useGuestName(plan);
  const [unsaved, setUnsaved] = useState<Response>();
  const respond = useRespond(plan, date, false);
  const isPoll = plan.state === 'polling';

  const { error } = respond;
  const isAsked = isNameTaken(error);
  useScrollToError(error);

  function save(tap?: Response): void {
    const earlier = unsaved?.votes?.filter(({ optionId }) => !tap?.votes?.some((one) => one.optionId === optionId));
    const next = tap?.votes ? { votes: [...(earlier ?? []), ...tap.votes] } : (tap ?? unsaved);
    setUnsaved(next);
    const signature = guest.sign();
    if (!signature) return;
    const forget = () => setUnsaved(undefined);
    const onSuccess = () => {
      forget();
      guest.markSaved();
    };
    const onError = (error: Error) => {
      // A first answer that fails stays on the page, to be sent again, unless what it voted on has gone.
      if ((me || isGone(error)) && !isNameTaken(error)) forget();
      // This form is about to give way to the one for the date, and its error would go with it.
      if (isRefusedAs(error, 'poll_closed'))
        toast({ variant: 'destructive', title: t('events.answer_failed'), description: messageOf(error) });
    };
    // Votes are not sent once the poll has got its date.
    respond.mutate({ ...next, votes: isPoll ? next?.votes : undefined, ...signature }, { onSuccess, onError });
  }

  const isHeld = unsaved !== undefined && !respond.isPending;
  const canSend = isHeld || guest.isRenamed;
  const isSettled = !respond.isPending && !respond.isError && !isHeld;
  const confirmation = <Confirmation plan={plan} isSettled={isSettled} />;
  return (
    <Section>
      <Form onSubmit={() => canSend && save()} error={!isAsked && error} fields={['name']}>
        {guest.field(error)}
        {canSend && (
          <SubmitButton isBusy={respond.isPending}>{t(isHeld ? 'guests.send' : 'guests.rename')}</SubmitButton>
        )}
        {plan.isRecurring && <DateField plan={plan} date={date} />}
        {!isPoll && <RsvpButtons plan={plan} status={unsaved?.status ?? me?.status} onAnswer={save} />}
      </Form>
      {isPoll ? (
        <>
          <PollResults plan={plan} unsaved={unsaved} onVote={save}>
            {confirmation}
            <FillVotes plan={plan} unsaved={unsaved} onVote={save} />
          </PollResults>
          <PollTerms plan={plan} />
        </>
      ) : (
        confirmation
      )}
      {guest.question(error, save, respond.reset)}
      {isPoll && me && <AddOption plan={plan} />}
    </Section>
  );
}

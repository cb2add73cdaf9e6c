import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { isSameTime } from '#core/time/interval.ts';
import { PlanConflicts, useMembersOf } from '#web/features/plans/all-participants.tsx';
import { usePlanAction, usePlanCalls } from '#web/features/plans/calls.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { timeOfOption } from '../option-times.ts';
import { type DatesDraft, draftLike, offerOf, optionInputOf, readOffer } from './dates-draft.ts';
import { DatesPicker } from './dates-picker.tsx';
import { ProblemNotice } from './offer-list.tsx';

/** Adds one option to a poll. It starts with the last one's hours, because most polls compare days. */
export default function AddDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { zone } = formats;
  const now = useNow();
  const calls = usePlanCalls(plan);
  const members = useMembersOf(plan, !calls.isGuest);
  const { stamp } = useClientId();
  // After a lost reply the poll may hold this dialog's own time, and sending it again must not be called a repeat.
  const [others] = useState(() => plan.options.map((option) => timeOfOption(formats, option)));
  const taken = others.map((other) => offerOf(zone, other));
  const [draft, setDraft] = useState(() => draftLike(taken.at(-1)));
  const [wasTried, setTried] = useState(false);
  const add = usePlanAction(plan.id, calls.addOption, { onSuccess: onClose, failure: false });
  const [offer] = draft.offers;
  const read = offer ? readOffer(zone, draft, offer, now) : 'no_date';
  const time = typeof read !== 'string' && others.some((other) => isSameTime(other, read)) ? 'repeated' : read;
  function keepNewest(next: DatesDraft): void {
    const offers = next.offers.slice(-1).map((one) => (next.mode === 'range' ? one : { ...one, last: one.first }));
    setDraft({ ...next, offers });
  }
  function submit(): void {
    setTried(true);
    if (typeof time !== 'string') add.mutate(stamp(optionInputOf(time)));
  }
  return (
    <Dialog
      title={t('polls.add')}
      description={draft.mode === 'time' ? t('polls.add_hint') : t('poll_form.add_days_hint')}
      onClose={onClose}
    >
      <Form onSubmit={submit} error={add.error}>
        <DatesPicker
          draft={draft}
          onChange={keepNewest}
          people={calls.isGuest ? undefined : members}
          taken={taken}
          opensOn={taken.at(-1)?.first}
        />
        {typeof time === 'string' && wasTried && time !== 'incomplete' && <ProblemNotice problem={time} />}
        {typeof time !== 'string' && !calls.isGuest && <PlanConflicts plan={plan} dates={[[time]]} />}
        <SubmitButton isBusy={add.isPending}>{t('polls.add_this')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { SelectField, TextField } from '#web/ui/field.tsx';
import { Form } from '#web/ui/form.tsx';
import { AddOption } from '../polls/add-option.tsx';
import { PollOptions } from '../polls/poll-options.tsx';
import { RsvpButtons } from '../rsvp-buttons.tsx';
import { describeWhen, isAhead } from '../when.ts';
import { useGuestAnswer } from './use-guest-answer.ts';
import type { Visit } from './use-visit.ts';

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

export function GuestAnswer({ plan, visit }: { plan: Plan; visit: Visit }) {
  const { t } = useTranslation();
  const answer = useGuestAnswer(plan, visit);
  const isPoll = plan.state === 'polling';
  const canSend = answer.isHeld || answer.isRenamed;
  return (
    <Card title={t(isPoll ? 'polls.question' : 'events.my_answer')}>
      <Form onSubmit={() => canSend && answer.save()} error={answer.error} fields={['name']}>
        <TextField
          label={t('guests.name')}
          hint={t('guests.name_hint')}
          autoComplete="given-name"
          maxLength={MAX_NAME_LENGTH}
          {...answer.nameInput}
        />
        {canSend && (
          <Button type="submit" variant="primary">
            {t(answer.isHeld ? 'guests.send' : 'guests.rename')}
          </Button>
        )}
        {plan.isRecurring && <DateField plan={plan} date={visit.date} />}
        {isPoll ? (
          <PollOptions plan={plan} ballot={answer.ballot} onVote={(ballot) => answer.save({ ballot })} />
        ) : (
          <RsvpButtons plan={plan} status={answer.status} onAnswer={(rsvp) => answer.save({ rsvp })} />
        )}
      </Form>
      {/* It stays in sight, however long the list of times. */}
      <div role="status" className="sticky bottom-3 empty:-mt-4">
        {answer.isSaved && <p className="tone-green rounded-md px-4 py-3 font-semibold text-sm">{t('guests.saved')}</p>}
      </div>
      {isPoll && answer.me && (
        <AddOption
          plan={plan}
          run={(body) => visit.show(send('POST /api/guest/:token/options', { params: visit.params, body }))}
        />
      )}
    </Card>
  );
}

import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import type { Vote } from '#core/plans/plan.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { Options, SelectField, TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { type Response, usePlanAction } from '../calls.ts';
import { GuestTimes } from '../grid/parts.tsx';
import { isNameTaken } from '../guests/name-taken.tsx';
import { PollOptions } from '../polls/poll-options.tsx';
import { AnswerChoices, plusOneChoices } from '../rsvp-buttons.tsx';
import { answerOf } from '../standing.ts';

type Votes = Record<string, Vote | null>;

interface AnswerFormProps {
  plan: Plan;
  date?: string;
  /** Without one, the form adds a guest by name. */
  guest?: PlanParticipant;
  votes?: Votes;
  onSaved: () => void;
}

const choiceOf = (guest?: PlanParticipant) => answerOf(guest?.status ?? 'invited');

const listOf = (votes: Votes) => Object.entries(votes).map(([optionId, vote]) => ({ optionId, vote }));

/** The host's own votes and calendar say nothing of their guest, and their deadline does not bind them. */
function VotesFor({ plan, votes, onVote }: { plan: Plan; votes: Votes; onVote: (cast: Votes) => void }) {
  const options = plan.options.map((option) => ({ ...option, myHint: null }));
  return (
    <PollOptions
      plan={{ ...plan, options, people: [], deadline: null }}
      unsaved={{ votes: listOf(votes) }}
      onVote={({ votes = [] }) => onVote(Object.fromEntries(votes.map(({ optionId, vote }) => [optionId, vote])))}
    />
  );
}

/** The host gives the answer that a guest told them. Only what they touch is sent. */
export function AnswerForm({ plan, date, guest, votes, onSaved }: AnswerFormProps) {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [answer, setAnswer] = useState<Pick<Response, 'status' | 'plusOnes' | 'replacesDates'>>({});
  const [cast, setCast] = useState<Votes>({});
  const [changes, setChanges] = useState<NonNullable<Response['changes']>>([]);
  const { stamp } = useClientId();
  const id = plan.id;
  const save = usePlanAction(
    id,
    ({ name = '', ...body }: Response, query) =>
      guest
        ? send('PUT /api/events/:id/guests/:participantId/answer', {
            params: { id, participantId: guest.id },
            query,
            body,
          })
        : send('POST /api/events/:id/guests', { params: { id }, query, body: { ...body, name } }),
    { failure: false, onSuccess: onSaved },
  );
  const isPoll = plan.state === 'polling';
  const chosen = answer.status ?? choiceOf(guest);
  const counts = plusOneChoices(plan, guest);
  const hasAnswer = isPoll ? Object.keys(cast).length + changes.length > 0 : answer.status !== undefined;
  const isKnownName = isNameTaken(save.error) && save.variables?.name === name;
  function submit(): void {
    const ballot = plan.grid ? { changes } : { votes: listOf(cast) };
    const response = isPoll ? ballot : { ...answer, date };
    save.mutate(guest ? response : stamp({ ...response, name, checksName: !isKnownName }));
  }
  return (
    <Form onSubmit={submit} error={isNameTaken(save.error) ? undefined : save.error} fields={guest ? [] : ['name']}>
      {!guest && (
        <TextField
          label={t('guest_list.name')}
          autoComplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
          error={fieldErrorsOf(save.error).name}
        />
      )}
      {plan.grid && (
        <GuestTimes plan={plan} grid={plan.grid} guestId={guest?.id} changes={changes} onChange={setChanges} />
      )}
      {isPoll && !plan.grid && (
        <VotesFor plan={plan} votes={{ ...votes, ...cast }} onVote={(more) => setCast({ ...cast, ...more })} />
      )}
      {!isPoll && (
        <AnswerChoices
          label={t('guest_list.answer')}
          chosen={chosen}
          isForOther
          onChoose={(status) => setAnswer({ ...answer, status, replacesDates: true })}
        />
      )}
      {!isPoll && chosen === 'accepted' && counts.length > 1 && (
        <SelectField
          label={t('guest_list.plus_ones')}
          value={answer.plusOnes ?? guest?.plusOnes ?? 0}
          onChange={(count) => setAnswer({ ...answer, status: 'accepted', plusOnes: Number(count) })}
        >
          <Options values={counts}>{(count) => (count === 0 ? t('guest_list.alone') : `+${count}`)}</Options>
        </SelectField>
      )}
      <div role="status" className="empty:-mt-4">
        {isKnownName && <Notice tone="warning">{t('guest_list.known_name', { name: name.trim() })}</Notice>}
      </div>
      {(!guest || hasAnswer) && (
        <SubmitButton disabled={!hasAnswer} isBusy={save.isPending}>
          {t(isKnownName ? 'guest_list.add_anyway' : 'common.save')}
        </SubmitButton>
      )}
    </Form>
  );
}

import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import { nameKeyOf } from '#core/text/name-key.ts';
import { send } from '#web/lib/api/client.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SelectField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { usePlanAction } from '../calls.ts';
import { ParticipantAvatar } from '../invitation/participant-avatar.tsx';
import { nameOf } from '../invitation/participant-list.tsx';
import { useVotes } from './use-votes.ts';

export const namesakeOf = (guest: PlanParticipant, people: PlanParticipant[]) =>
  people.find(({ id, name }) => id !== guest.id && nameKeyOf(name) === nameKeyOf(guest.name));

interface MergeDialogProps {
  plan: Plan;
  guest: PlanParticipant;
  people: PlanParticipant[];
  onClose: () => void;
}

/** Two people with one name differ only in what they answered. */
function useAnswerWords(plan: Plan) {
  const { t } = useTranslation();
  const { votesOf, hasVoted } = useVotes(plan);
  return (one: PlanParticipant) => {
    if (plan.state !== 'polling') return t(`events.standings.${one.status}`);
    if (plan.grid) return t(hasVoted(one.id) ? 'guest_list.has_painted' : 'polls.vote.none');
    const votes = votesOf(one.id);
    return plan.options.map(({ id }) => t(`polls.vote.${votes[id] ?? 'none'}`)).join(' · ');
  };
}

export function MergeDialog({ plan, guest, people, onClose }: MergeDialogProps) {
  const { t } = useTranslation();
  const [otherId, setOtherId] = useState(namesakeOf(guest, people)?.id ?? '');
  const [chosenId, choose] = useState<string>();
  const answerOf = useAnswerWords(plan);
  const merge = usePlanAction(
    plan.id,
    ({ participantId, intoId }: Record<'participantId' | 'intoId', string>, query) =>
      send('POST /api/events/:id/guests/:participantId/merge', {
        params: { id: plan.id, participantId },
        query,
        body: { intoId },
      }),
    { failure: false, onSuccess: onClose },
  );
  const other = people.find(({ id }) => id === otherId);
  // Between two guests nothing is chosen for the host, because a merge can't be undone.
  const keptId = other?.isGuest ? [guest.id, otherId].find((id) => id === chosenId) : other?.id;
  const submit = () =>
    keptId && merge.mutate({ participantId: keptId === guest.id ? otherId : guest.id, intoId: keptId });
  return (
    <Dialog
      title={t('guest_list.merge_title', { name: guest.name })}
      description={t('guest_list.merge_hint')}
      onClose={onClose}
    >
      <Form onSubmit={submit} error={merge.error}>
        <SelectField label={t('guest_list.same_as')} value={otherId} onChange={setOtherId}>
          <option value="" />
          {people
            .filter(({ id }) => id !== guest.id)
            .map((one) => (
              <option key={one.id} value={one.id}>
                {nameOf(one)}
              </option>
            ))}
        </SelectField>
        {other?.isGuest && (
          <Choice
            label={t('guest_list.whose_stays')}
            showsLabel
            look="rows"
            options={[guest.id, other.id]}
            value={keptId}
            onChange={choose}
          >
            {(id) => {
              const one = id === guest.id ? guest : other;
              return (
                <span className="flex items-center gap-3">
                  <ParticipantAvatar one={one} />
                  <span className="wrap-anywhere min-w-0 text-sm">
                    <bdi className="block font-semibold">{one.name}</bdi> {answerOf(one)}
                  </span>
                </span>
              );
            }}
          </Choice>
        )}
        {other && !other.isGuest && (
          <p className="text-sm">
            {t(other.isMe ? 'guest_list.mine_stays' : 'guest_list.member_stays', { name: other.name })}
          </p>
        )}
        <SubmitButton disabled={!keptId} isBusy={merge.isPending}>
          {t('guest_list.merge')}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

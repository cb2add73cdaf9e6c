import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { type Body, newClientId, send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { type Ballot, listOf } from '../polls/votes.ts';
import type { Rsvp } from '../rsvp-buttons.tsx';
import type { Visit } from './use-visit.ts';

interface Unsaved {
  ballot?: Ballot;
  rsvp?: Rsvp;
}

/** Each tap is saved at once. One that comes before the name is held, and goes with it. */
export function useGuestAnswer(plan: Plan, { params, date, show }: Visit) {
  const { t } = useTranslation();
  const me = plan.people.find(({ isMe }) => isMe);
  const nameField = useRef<HTMLInputElement>(null);
  const [typedName, setName] = useState<string>();
  const [unsaved, setUnsaved] = useState<Unsaved>({});
  const [hasTried, setTried] = useState(false);
  const [clientId] = useState(newClientId);
  const name = typedName ?? me?.name ?? '';
  const answer = useAction({
    run: (body: Body<'PUT /api/guest/:token/answer'>) => show(send('PUT /api/guest/:token/answer', { params, body })),
    failure: false,
  });

  function save(change: Unsaved = {}): void {
    const { ballot, rsvp = unsaved.rsvp } = change;
    const next = { rsvp, ballot: (ballot ?? unsaved.ballot) && { ...unsaved.ballot, ...ballot } };
    setUnsaved(next);
    setTried(true);
    if (!name.trim()) {
      nameField.current?.focus();
      return;
    }
    const forget = () => setUnsaved({});
    const given = plan.state === 'polling' ? { votes: next.ballot && listOf(next.ballot) } : rsvp && { ...rsvp, date };
    // A first answer that fails stays on the page, to be sent again.
    answer.mutate({ name, clientId, ...given }, { onSuccess: forget, onError: me && forget });
  }

  const isHeld = Boolean(unsaved.ballot ?? unsaved.rsvp) && !answer.isPending;
  return {
    me,
    nameInput: {
      ref: nameField,
      value: name,
      onChange: setName,
      error: hasTried && !name.trim() ? t('guests.name_missing') : fieldErrorsOf(answer.error).name,
    },
    ballot: { ...me?.votes, ...unsaved.ballot },
    status: unsaved.rsvp?.status ?? me?.status ?? 'invited',
    save,
    isHeld,
    isRenamed: me !== undefined && name.trim() !== me.name,
    isSaved: me !== undefined && !answer.isPending && !answer.isError && !isHeld,
    error: answer.error,
  };
}

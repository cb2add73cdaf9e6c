import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '#contract/limits.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { storage } from '#web/lib/storage.ts';
import { TextField } from '#web/ui/field.tsx';
import { meIn } from '../standing.ts';
import { isNameTaken, NameTaken } from './name-taken.tsx';

/** The name that goes with each of a guest's answers: its field, and the question asked if someone already has it. */
export function useGuestName(plan: Plan) {
  const { t } = useTranslation();
  const me = meIn(plan);
  const input = useRef<HTMLInputElement>(null);
  const [typedName, setName] = useState<string>();
  const [hasTried, setTried] = useState(false);
  const insistedName = useRef<string>(undefined);
  const { stamp } = useClientId();
  // A guest of one plan is often a guest of the group's next, and need not type their name again.
  const [usualName] = useState(() => storage.get('guestName'));
  const name = typedName ?? me?.name ?? usualName ?? '';
  const isMissing = !name.trim();

  return {
    isMissing,
    focus: () => input.current?.focus({ preventScroll: true }),
    isRenamed: me !== undefined && name.trim() !== me.name,
    /** The fields to send with an answer. While there is no name, it asks for one and gives nothing. */
    sign() {
      setTried(true);
      // It is kept before the reply, because the form is drawn anew if the poll has just got its date. A name that came
      // with a personal link is not kept, as it may be that of someone who only borrowed this browser.
      if (typedName?.trim()) storage.set('guestName', name.trim());
      if (!isMissing) return { name, checksName: name !== insistedName.current, ...stamp({}) };
      input.current?.focus();
      return undefined;
    },
    /** A saved name follows the server again, unless more was typed meanwhile. */
    markSaved() {
      setName((typed) => (typed === name ? undefined : typed));
    },
    field: (error: unknown) => (
      <TextField
        label={t('guests.name')}
        hint={t(plan.hidesAnswers && plan.state === 'polling' ? 'results.hidden_name_hint' : 'guests.name_hint')}
        autoComplete="given-name"
        maxLength={MAX_NAME_LENGTH}
        ref={input}
        value={name}
        onChange={setName}
        error={hasTried && isMissing ? t('guests.name_missing') : fieldErrorsOf(error).name}
      />
    ),
    question(error: unknown, sendAgain: () => void, onClose: () => void) {
      const insist = () => {
        insistedName.current = name;
        sendAgain();
      };
      return isNameTaken(error) && <NameTaken {...{ plan, error, onClose }} name={name.trim()} onInsist={insist} />;
    },
  };
}

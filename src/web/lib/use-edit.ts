import { t } from 'i18next';
import { useEffect, useState } from 'react';
import { MAX_VALUES_SEEN } from '#contract/attempts.ts';
import type { Seen } from '#contract/values.ts';
import { fingerprint } from '#core/text/fingerprint.ts';
import { fieldErrorsOf, isConflict } from './api/error.ts';
import { editedForms } from './api/writes.ts';
import type { TextKey } from './use-fields.ts';

interface Touched {
  value: unknown;
  /** Fingerprints of what the server held when the field was first touched, and of each value sent since. */
  seen: string[];
  lastSent?: string;
}

interface Options<Draft, Body> {
  /** Turns what is typed into what is sent, with the same field names. */
  toBody?: (draft: Draft) => Body;
  /** The fields exactly as the server gave them. It is needed where `toBody(shown)` would not give those back. */
  stored?: Partial<Record<keyof Draft, unknown>>;
  /** Says what a field in conflict is now. A field that uses `bind` says so by itself. */
  describe?: (field: keyof Draft & string) => string | undefined;
}

export interface Conflict {
  descriptions: string[];
  keepMine(): void;
  takeTheirs(): void;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const adding = (seen: string[], print: string) => [
  ...seen.filter((other) => other !== print).slice(1 - MAX_VALUES_SEEN),
  print,
];

/** While this is true, closing the tab asks first. */
export function useCountedAsUnsaved(isEdited: boolean): void {
  useEffect(() => {
    if (!isEdited) return;
    editedForms.set(editedForms.get() + 1);
    return () => editedForms.set(editedForms.get() - 1);
  }, [isEdited]);
}

/**
 * A form that edits something which the server holds. Pass `shown` afresh at each render. Only the fields that were
 * touched are kept here, so the others follow the server, and only those are sent. Give `conflict` to the `Form`.
 */
export function useEdit<Draft extends object, Body extends Record<keyof Draft, unknown> = Draft>(
  shown: Draft,
  { toBody = (draft) => draft as unknown as Body, stored = toBody(shown), describe }: Options<Draft, Body> = {},
) {
  type Field = keyof Draft & string;
  const [touched, setTouched] = useState<ReadonlyMap<Field, Touched>>(new Map());
  const fields = [...touched.keys()];
  const draft: Draft = { ...shown, ...Object.fromEntries([...touched].map(([field, { value }]) => [field, value])) };
  const body = toBody(draft);
  const theirs = (field: Field) => fingerprint(stored[field]);
  const mine = (field: Field) => fingerprint(body[field]);

  /** `revise` gives a field's new state, or undefined to let it follow the server again. */
  function update(some: Field[], revise: (field: Field, before?: Touched) => Touched | undefined): void {
    setTouched((before) => {
      const after = new Map(before);
      for (const field of some) {
        const revised = revise(field, before.get(field));
        if (revised) after.set(field, revised);
        else after.delete(field);
      }
      return after;
    });
  }

  const unsaved = fields.filter((field) => mine(field) !== theirs(field));
  const saved = fields.filter((field) => !unsaved.includes(field) && touched.get(field)?.lastSent === mine(field));
  if (saved.length > 0) update(saved, () => undefined);
  const disputed = unsaved.filter((field) => !touched.get(field)?.seen.includes(theirs(field)));
  useCountedAsUnsaved(unsaved.length > 0);

  function change(changes: Partial<Draft>): void {
    const changed = (Object.keys(changes) as Field[]).filter((field) => !isSame(changes[field], draft[field]));
    update(changed, (field, before = { value: undefined, seen: [theirs(field)] }) => {
      // A value that was sent may have been saved unheard, so going back to the old value is then a change too.
      const isUndone = isSame(changes[field], shown[field]) && before.lastSent === undefined;
      return isUndone ? undefined : { ...before, value: changes[field] };
    });
  }

  function bind<Name extends TextKey<Draft>>(name: Name, error: unknown) {
    const value = `${shown[name]}`;
    const now = disputed.includes(name) ? t(value ? 'saving.now' : 'saving.now_empty', { value }) : undefined;
    return {
      value: draft[name],
      onChange: (text: string) => change({ [name]: text } as Partial<Draft>),
      error: now ?? (isConflict(error) ? undefined : fieldErrorsOf(error)[name]),
    };
  }

  /** Call it once for each save. It gives the fields that were touched, and the `seen` to send beside them. */
  function submit(): Partial<Body> & { seen: Seen } {
    update(
      fields,
      (field, before) => before && { ...before, seen: adding(before.seen, mine(field)), lastSent: mine(field) },
    );
    // The new value counts as seen, so that a retry after a lost reply does not conflict with its own first try.
    const seen = Object.fromEntries([...touched].map(([field, one]) => [field, adding(one.seen, mine(field))]));
    const changes: Partial<Body> = {};
    for (const field of fields) changes[field] = body[field];
    return { ...changes, seen };
  }

  const conflict: Conflict | undefined =
    disputed.length === 0
      ? undefined
      : {
          descriptions: [...new Set(disputed.flatMap((field) => describe?.(field) ?? []))],
          keepMine: () =>
            update(disputed, (field, before) => before && { ...before, seen: adding(before.seen, theirs(field)) }),
          takeTheirs: () => update(disputed, () => undefined),
        };

  return {
    draft,
    /** Every field as it would be sent, for a create or for a body that has to be whole. */
    body,
    change,
    bind,
    submit,
    conflict,
    isEdited: (field?: Field) => (field ? unsaved.includes(field) : unsaved.length > 0),
    reset: () => setTouched(new Map()),
  };
}

import { useState } from 'react';
import { fieldErrorsOf } from './api/error.ts';

export type TextKey<Values> = { [Name in keyof Values]: Values[Name] extends string ? Name : never }[keyof Values] &
  string;

/** What is typed in a form that starts blank, under the server's names for its fields. To edit a thing, see `useEdit`. */
export function useFields<Values extends object>(initial: Values) {
  const [draft, setDraft] = useState(initial);
  const change = (changes: Partial<Values>) => setDraft((before) => ({ ...before, ...changes }));

  /** The props of one text field. `error` is the failure of the form's request, which may be about this field. */
  const bind = <Name extends TextKey<Values>>(name: Name, error: unknown) => ({
    value: draft[name],
    onChange: (text: string) => setDraft((before) => ({ ...before, [name]: text })),
    error: fieldErrorsOf(error)[name],
  });
  return { draft, change, bind };
}

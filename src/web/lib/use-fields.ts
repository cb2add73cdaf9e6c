import { useState } from 'react';
import { fieldErrorsOf } from './api/error.ts';

export type TextKey<Values> = { [Name in keyof Values]: Values[Name] extends string ? Name : never }[keyof Values] &
  string;

/** Gives the `bind` of a draft. That gives one text field its props, with what the form's failed request said of it. */
export function binderOf<Values extends object>(draft: Values, change: (changes: Partial<Values>) => void) {
  return <Name extends TextKey<Required<Values>>>(name: Name, error: unknown) => ({
    value: `${draft[name] ?? ''}`,
    onChange: (text: string) => change({ [name]: text } as Partial<Values>),
    error: fieldErrorsOf(error)[name],
  });
}

/** What is typed in a form that starts blank, under the server's names for its fields. To edit a thing, see `useEdit`. */
export function useFields<Values extends object>(initial: Values) {
  const [draft, setDraft] = useState(initial);
  const change = (changes: Partial<Values>) => setDraft((before) => ({ ...before, ...changes }));
  return { draft, change, bind: binderOf(draft, change) };
}

// These read the source, so that a new form can't go round what docs/saving.md describes.
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '#contract/api.ts';

const files = import.meta.glob(['../{app,features}/**/*.{ts,tsx}', '!**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const sources = Object.entries(files).map(([path, text]) => ({ path: path.replace(/^\.\.\/(features\/)?/, ''), text }));
const pathsWhere = (isFound) =>
  sources
    .filter(({ text }) => isFound(text))
    .map(({ path }) => path)
    .sort();

function sendsField(field) {
  const takesIt = ({ body }) =>
    body && field in (z.toJSONSchema(body, { io: 'input', unrepresentable: 'any' }).properties ?? {});
  const calls = ROUTES.filter(takesIt).map(({ method, path }) => `send('${method} ${path}'`);
  return (text) => calls.some((call) => text.includes(call));
}

test('every form is a `Form`, and every write that is waited on is a `useAction`', () => {
  expect(pathsWhere((text) => text.includes('<Form')).length).toBeGreaterThan(20);
  expect(pathsWhere((text) => /<form\b|\buseMutation\b/.test(text))).toEqual([]);
});

test('a form that creates something takes its id from `useClientId`', () => {
  const creates = sendsField('isCorrection');
  // This one only lists calls. `add-option.tsx` stamps what it gives them.
  expect(pathsWhere((text) => creates(text) && !text.includes('useClientId'))).toEqual(['plans/calls.ts']);
  expect(pathsWhere((text) => text.includes('<Form') && text.includes('newClientId'))).toEqual([]);
});

test('a form that edits something uses `useEdit`, and shows its conflicts', () => {
  const edits = sendsField('seen');
  const isEditingForm = (text) => text.includes('<Form') && (edits(text) || text.includes('useEdit('));
  expect(pathsWhere(isEditingForm).length).toBeGreaterThan(10);
  expect(pathsWhere((text) => isEditingForm(text) && !text.includes('conflict={'))).toEqual([]);
});

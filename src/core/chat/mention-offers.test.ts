import { expect, test } from 'vitest';
import { mentionAtCaret, offersFor } from './mention-offers.ts';

test('a mention is being typed from an @ that starts a word, up to the caret', () => {
  expect(mentionAtCaret('Hi @Ana L, ok', 9)).toEqual({ start: 3, query: 'Ana L' });
  expect(mentionAtCaret('@Ben @', 6)).toEqual({ start: 5, query: '' });
  for (const text of ['ana@ex', '@ 5', '@Ana\nhi', 'https://example.org/@a'])
    expect(mentionAtCaret(text, text.length)).toBeUndefined();
});

const people = ['Zoé Élan', 'Jean-Éli Roy', 'Élodie Roy', 'Ana Martin', 'Ana Lopez'].map((name, index) => {
  const [firstName, lastName] = name.split(' ');
  return { id: name, firstName, lastName, username: `user${index}` };
});

test.each([
  ['', ['Ana Lopez', 'Ana Martin', 'Élodie Roy', 'Jean-Éli Roy', 'Zoé Élan']],
  ['EL', ['Élodie Roy', 'Jean-Éli Roy', 'Zoé Élan']],
  ['jean-e', ['Jean-Éli Roy']],
  ['ana ', ['Ana Lopez', 'Ana Martin']],
  ['ana m', ['Ana Martin']],
  ['user2', ['Élodie Roy']],
  ['zoé ', []],
  ['na', []],
])('"@%s" offers %j', (query, expected) => {
  expect(offersFor(query, people).map(({ id }) => id)).toEqual(expected);
});

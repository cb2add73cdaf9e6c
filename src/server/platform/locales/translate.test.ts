import { expect, test } from 'vitest';
import { translate } from './translate.ts';

test.each(['{{names}}', '{{- when}}', '{{limit, number}}', '$t(photo)', '$t(says, {"names": "x"})', "$& <b>'", '{{'])(
  'a name or a title that holds %s stays as it was typed',
  (text) => {
    expect(translate('en', 'event_invitation_body', { names: text, detail: text, when: 'today' })).toBe(
      `${text} invites you to “${text}”, today.`,
    );
  },
);

test('a name and a title cannot make an instruction between them', () => {
  expect(translate('en', 'says', { names: '$t(translation', detail: 'photo)' })).toBe('$t(translation: photo)');
});

test('each language has its own plurals and its own way to write a number', () => {
  const others = (language) => [0, 1, 2, 1_000_000].map((limit) => translate(language, 'others', { limit }));
  expect(others('en')).toEqual(['0 others', '1 other', '2 others', '1,000,000 others']);
  expect(others('fr')).toEqual(['0 autre', '1 autre', '2 autres', '1\u202f000\u202f000 autres']);
});

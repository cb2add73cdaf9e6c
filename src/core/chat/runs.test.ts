import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutMarks } from '#core/text/marks.ts';
import { runsOf } from './runs.ts';

/** Writes each styled run as `[bold italic:text]`. */
const outline = (text, mentions = []) =>
  runsOf(text, mentions)
    .map(({ text, styles = [], href, userId }) => {
      const looks = [...styles, href && 'link', userId].filter(Boolean);
      return looks.length > 0 ? `[${looks.join(' ')}:${text}]` : text;
    })
    .join('');

test.each([
  ['*Friday* _at eight_, ~not nine~!', '[bold:Friday] [italic:at eight], [struck:not nine]!'],
  ['*_both_* *one _two_ three*', '[bold italic:both] [bold:one ][bold italic:two][bold: three]'],
  ['(*yes*/*no*) l’_été_ ❤️*🎉* *שלום*。', '([bold:yes]/[bold:no]) l’[italic:été] ❤️[bold:🎉] [bold:שלום]。'],
  ['*a _b* c_', '[bold:a _b] c_'],
  ['~5 of us, ~maybe~ _snake_case_', '~5 of us, [struck:maybe] [italic:snake_case]'],
  ['`a *b*` *`c`* ```d\n_e_```', '[code:a *b*] [bold code:c] [code:d\n_e_]'],
  ['Try:\n```\na\nb\n```\nThen', 'Try:\n[code:a\nb]\nThen'],
  ['Try:```\na\n```then', 'Try:[code:\na\n]then'],
  [
    '*https://example.org/a* _see www.example.org/b._',
    '[bold link:https://example.org/a] [italic:see ][italic link:www.example.org/b][italic:.]',
  ],
  ['https://example.org/_a_/~b~/c_', '[link:https://example.org/_a_/~b~/c_]'],
  ['_see https://example.org/a_/b now_', '[italic:see ][italic link:https://example.org/a_/b][italic: now]'],
])('%s', (text, expected) => {
  expect(outline(text)).toBe(expected);
});

test.each([
  'snake_case_name and __init__',
  '2*3*4, 2 * 3 * 4 and (1)*(2)*(3)',
  '¯\\_(ツ)_/¯ ¯_(ツ)_/¯',
  '^_^ fine ^_^ -_- well -_- *_* ***',
  '*two\nlines* * spaced * *half*way',
  '* milk\n* eggs',
  'c`est l`heure ``` ```',
  'cafe\u0301*s* <b>x</b> constructor',
])('%s stays as typed', (text) => {
  expect(outline(text)).toBe(text);
});

test('a mention takes the style around it, and the marks in a name are part of the name', () => {
  expect(outline('*hi @Ana*', [{ userId: 'ana', start: 4, length: 4 }])).toBe('[bold:hi ][bold ana:@Ana]');
  expect(outline('@~Bo~', [{ userId: 'bo', start: 0, length: 5 }])).toBe('[bo:@~Bo~]');
});

const pieces = fc.constantFrom(...'*_~` \n.a好()/', '```', '😀', 'https://a.b/', 'www.');

test('only marks are ever left out, in pairs, and each run is the text at its place', () => {
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 60, size: 'max' }), (text) => {
      const runs = runsOf(text);
      const shown = runs.map((run) => run.text).join('');
      expect(shown).toBe(withoutMarks(text));
      expect(shown.replace(/[*_~`\n]/g, '')).toBe(text.replace(/[*_~`\n]/g, ''));
      const lostBreaks = text.split('\n').length - shown.split('\n').length;
      expect(lostBreaks).toBeLessThanOrEqual(text.match(/^```$/gm)?.length ?? 0);
      expect(shown.trim() === '').toBe(text.trim() === '');
      for (const mark of '*_~`') expect((text.split(mark).length - shown.split(mark).length) % 2).toBe(0);
      for (const run of runs) expect(text.startsWith(run.text, run.index)).toBe(true);
    }),
  );
});

// At fifty times the longest message, a search that went back over the text would not end.
test.each([
  ' *a',
  ' _a ~b',
  '*',
  '` ',
  '```a',
  'www.a.b/(',
  'www.a.b/)',
  'www.',
  'https://a',
  '.',
  '_',
  '((a)',
  '好（',
])('a link and then a flood of "%s" is read in one pass', (piece) => {
  const text = `* https://a.b/${piece.repeat(200_000 / piece.length)}`;
  expect(withoutMarks(text).replace(/[*_~`]/g, '')).toBe(text.replace(/[*_~`]/g, ''));
});

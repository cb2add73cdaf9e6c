import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitLinks } from './links.ts';

const linksIn = (text) => splitLinks(text).flatMap(({ href }) => href ?? []);

test.each([
  ['See https://example.org/a?b=c#d.', ['https://example.org/a?b=c#d']],
  ['(www.example.org), or http://example.com!', ['https://www.example.org', 'http://example.com']],
  ['(https://example.org/Paris_(city))', ['https://example.org/Paris_(city)']],
  ['«https://example.org/été»', ['https://example.org/été']],
  ['https://example.org/\u202egpj.exe', ['https://example.org/']],
  ['javascript:alert(1) data:text/html,x ftp://example.org https:// awww.nice', []],
])('%s', (text, links) => {
  expect(linksIn(text)).toEqual(links);
});

test.each([
  '地図は ⟦https://example.org/map⟧。明日ね',
  '（⟦https://example.org/b⟧）',
  '请看⟦https://example.org/a⟧ 好吗',
  '请看⟦https://example.org/a⟧好吗？还有⟦www.example.org⟧也行',
  '⟦https://example.org/a⟧和⟦https://example.org/b⟧，⟦https://example.org/c⟧,⟦https://example.org/d⟧',
  '「⟦https://example.org/a⟧」『⟦https://example.org⟧』【⟦https://example.org/c⟧】《⟦https://example.org/d⟧》',
  '⟦https://example.org/a⟧、⟦https://example.org/b⟧！⟦https://example.org/c⟧；⟦https://example.org/d⟧～',
  '⟦https://example.org/a⟧（地図）',
  '(⟦https://example.org/a⟧)(⟦https://example.org/b⟧)です',
  '여기⟦https://example.org:8080⟧에서 봐',
  'ดูที่⟦https://example.org/a?b=1⟧นะ',
  'انظر و⟦https://example.org/a⟧، ثم ⟦https://example.org/b⟧؟ ⟦https://example.org/c⟧؛ ⟦https://example.org/d⟧۔',
  'देखो ⟦https://example.org/a⟧। ⟦https://example.org/b⟧॥',
  '⟦https://example.org/a⟧😀 ⟦https://example.org⟧❤️ ⟦https://example.org/c⟧🇫🇷 ⟦https://example.org/d⟧1️⃣ 👉⟦www.example.org⟧',
  '„⟦https://example.org/a⟧“ ‹⟦https://example.org/b⟧› ⟦https://example.org/c⟧—yes ⟦https://example.org/d⟧…',
  '1.⟦https://example.org/a⟧(see the map) [map](⟦https://example.org/b⟧),then',
  '⟦https://ja.wikipedia.org/wiki/レオナルド・ダ・ヴィンチ⟧。',
  '⟦https://zh.wikipedia.org/wiki/T恤⟧ ⟦https://ja.wikipedia.org/wiki/銀座_(映画)⟧ ⟦https://example.org/銀座（映画）⟧）',
  '⟦https://example.org/2027年/a⟧ ⟦https://example.org/?q=東京⟧ ⟦https://例え.テスト/東京⟧ ⟦https://xn--r8jz45g.example⟧',
  '⟦https://fr.wikipedia.org/wiki/L’Haÿ-les-Roses⟧ ⟦https://en.wikipedia.org/wiki/Bose–Einstein_(a_(b))⟧.',
  '⟦https://hi.wikipedia.org/wiki/दिल्ली⟧। ⟦https://fa.wikipedia.org/wiki/ویکی\u200cپدیا⟧',
  '⟦https://example.org/web/1/https://example.com/?a[]=1&b=x_⟧ ⟦https://example.org/@48.8,2.3,17z/data=!3m1⟧',
  'すごいwww.明日ね ana@www.example.org',
])('the links are those between brackets: %s', (marked) => {
  const parts = splitLinks(marked.replace(/[⟦⟧]/g, ''));
  expect(parts.map(({ text, href }) => (href ? `⟦${text}⟧` : text)).join('')).toBe(marked);
});

test('no text is lost, and every link is http or https', () => {
  const pieces = fc.constantFrom(
    'https://',
    'www.',
    'javascript:',
    'a',
    '.',
    ')',
    '(',
    ' ',
    '\n',
    '😀',
    '/',
    '好',
    '。',
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => {
      expect(splitLinks(text).reduce((all, part) => all + part.text, '')).toBe(text);
      for (const link of linksIn(text)) expect(link).toMatch(/^https?:\/\//);
    }),
  );
});

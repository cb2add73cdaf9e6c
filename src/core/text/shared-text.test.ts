import { expect, test } from 'vitest';
import { joinSharedText, splitSharedText } from './shared-text.ts';

const LINK = 'https://example.org/dune';
const shared = (title, text, url = '') => ({ title, text, url });

test.each([
  [shared('Dune', '', LINK), `Dune\n${LINK}`],
  [shared('Dune', `Dune ${LINK}`, LINK), `Dune ${LINK}`],
  [shared(LINK, '', LINK), LINK],
  [shared('', ' Two\nlines '), 'Two\nlines'],
  [shared('', ''), ''],
])('a share says nothing twice: %j', (share, message) => {
  expect(joinSharedText(share)).toBe(message);
});

test.each([
  [shared('Dune', `Worth it?\n${LINK}`), { title: 'Dune', note: 'Worth it?', link: LINK }],
  [shared('', `Dune ${LINK}`), { title: 'Dune', note: '', link: LINK }],
  [shared('', '', LINK), { title: '', note: '', link: LINK }],
  [shared('', 'Far too long for a title'), { title: '', note: 'Far too long for a title', link: '' }],
  [shared('Call', '', 'tel:123'), { title: 'Call', note: 'tel:123', link: '' }],
])('a share fills a form, and loses nothing: %j', (share, fields) => {
  expect(splitSharedText(share, 10)).toEqual(fields);
});

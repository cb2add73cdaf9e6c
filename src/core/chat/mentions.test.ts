import { expect, test } from 'vitest';
import { findMentions, mentionNameOf } from './mentions.ts';

const person = (id, firstName, lastName = '') => ({ id, firstName, lastName, username: id });
const people = [
  person('lopez', 'Ana', 'Lopez'),
  person('martin', 'Ana', 'Martin'),
  person('chloe', 'Chloé', 'Roy'),
  person('jean', 'Jean'),
  person('sam', 'Sam', 'Li'),
  person('sam2', 'Sam', 'Li'),
  person('ming', '小明'),
  person('dana', 'דנה'),
];

const named = (text, hints = {}, among = people) =>
  findMentions(text, among, hints).map(({ userId, start, length }) => `${text.slice(start, start + length)}=${userId}`);

test.each([
  ['@Chloé, (@chloe) and @CHLOE\u0301 ROY’s', ['@Chloé=chloe', '@chloe=chloe', '@CHLOE\u0301 ROY=chloe']],
  ['😀 *@Ana Martin* _@Jean_ @Ana Lopez', ['@Ana Martin=martin', '@Jean=jean', '@Ana Lopez=lopez']],
  ['请问＠小明你来吗 @Jeanさん @דנה?', ['＠小明=ming', '@Jean=jean', '@דנה=dana']],
  ['@Ana @Sam Li @Jeanne @Jean-Pierre @ Jean @', []],
  ['me@jean.example https://example.org/@jean https://example.org/?a=@jean', []],
])('%s', (text, expected) => {
  expect(named(text)).toEqual(expected);
});

test('who was picked settles a shared name, and adds nobody who is not named', () => {
  expect(named('@Ana!', { meantIds: ['martin', 'jean', 'stranger'] })).toEqual(['@Ana=martin']);
  expect(named('@Ana!', { meantIds: ['martin', 'lopez'] })).toEqual([]);
});

test('everyone can be named at once, by the shortest name that tells them apart', () => {
  const names = people.map((one) => `@${mentionNameOf(one, people)}`);
  expect(names).toEqual(['@Ana Lopez', '@Ana Martin', '@Chloé', '@Jean', '@sam', '@sam2', '@小明', '@דנה']);
  const meantIds = people.map(({ id }) => id);
  expect(findMentions(names.join(' '), people, { meantIds }).map(({ userId }) => userId)).toEqual(meantIds);
});

test('an edit keeps a mention of someone who has changed their name, but not of someone who has left', () => {
  const before = { content: 'Hi @Johnny', mentions: [{ userId: 'jean', start: 3, length: 7 }] };
  expect(named('Hello @Johnny', { before })).toEqual(['@Johnny=jean']);
  expect(named('Hello @Johnny', { before }, [])).toEqual([]);
});

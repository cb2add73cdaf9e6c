import { randomUUID } from 'node:crypto';
import { befriend } from './people.ts';

/** Befriends the two, and gives the path of their conversation. */
export async function directChat(one, other) {
  await befriend(one, other);
  return `/api/conversations/${(await one.must.post('/api/conversations', { friendId: other.id })).id}`;
}

/** The creator befriends the others, who stay strangers to each other. */
export async function groupChat(creator, ...members) {
  for (const member of members) await befriend(creator, member);
  const { id } = await creator.must.post('/api/groups', { name: 'Climbers', memberIds: members.map(({ id }) => id) });
  return { id, chat: `/api/conversations/${id}`, group: `/api/groups/${id}` };
}

/** Opens a group's link, and gives the path of the newcomers' API. */
export async function openToNewcomers(organiser, group, choices = {}) {
  return `/api/join/${(await organiser.must.put(`${group}/link`, choices)).token}`;
}

/** A group that the others join by its link, so that nobody in it is anybody's friend. */
export async function linkedGroup(creator, ...members) {
  const { id, link } = await creator.must.post('/api/groups', { name: 'Climbers', withLink: true });
  const join = `/api/join/${link.token}`;
  for (const member of members) await member.must.post(join);
  return { id, chat: `/api/conversations/${id}`, group: `/api/groups/${id}`, join };
}

export const say = (person, chat, content, more = {}) =>
  person.must.post(`${chat}/messages`, { clientId: randomUUID(), content, ...more });

/** Sends a poll, and gives it with the path of its question. */
export async function ask(person, chat, choices = ['Pizza', 'Sushi', 'Crêpes'], more = {}) {
  const message = await say(person, chat, '', { question: { text: 'Where shall we eat?', choices, ...more } });
  return { ...message, path: `${chat}/messages/${message.seq}/question` };
}

/** For a poll in a chat, or on a plan's place. */
export const pick = (person, { path }, choice, more = {}) =>
  person.put(`${path}/vote`, { choice, isPicked: true, ...more });

export const idOf = (path) => path.split('/').at(-1);

export function readUpTo(person, chat, seq, field = 'read') {
  return person.must.post('/api/receipts', { receipts: [{ conversationId: idOf(chat), [field]: seq }] });
}

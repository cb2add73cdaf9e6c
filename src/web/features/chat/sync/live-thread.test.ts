import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runAround } from '#core/chat/thread.ts';
import { createLiveThread } from './live-thread.ts';

const PAGE = 3;

/** A conversation as the API describes it, with small pages. */
function createServer() {
  const messages = [];
  let rev = 0;
  const edits = {
    edit: () => ({ content: `edit ${rev}` }),
    react: () => ({ reactions: [rev] }),
    remove: () => ({ content: '', reactions: [], isDeleted: true }),
  };
  return {
    messages,
    rev: () => rev,
    write(kind, pick = 0) {
      const old = kind === 'send' ? undefined : messages[pick % messages.length];
      rev++;
      const message = old ? { ...old, ...edits[kind](), rev } : { seq: messages.length + 1, content: `${rev}`, rev };
      messages[message.seq - 1] = message;
      return message;
    },
    page({ after, before = Number.POSITIVE_INFINITY }) {
      const older = messages.filter(({ seq }) => seq < before);
      return { rev, messages: after === undefined ? older.slice(-PAGE) : messages.slice(after, after + 50) };
    },
    changes(since) {
      const all = messages.filter((message) => message.rev > since).sort((a, b) => a.rev - b.rev);
      const hasMore = all.length > PAGE;
      return { messages: all.slice(0, PAGE), hasMore, rev: hasMore ? all[PAGE - 1].rev : rev };
    },
  };
}

const oldestOf = (live) => runAround(live.store.get(), live.store.get().head)[0]?.seq ?? 1;
const settle = () => new Promise(setImmediate);

const step = fc.record({
  act: fc.constantFrom('send', 'send', 'edit', 'react', 'remove', 'frame', 'frame', 'reply', 'reply', 'fail', 'scroll'),
  pick: fc.nat(),
  copies: fc.nat(2),
});

test('whatever frames are dropped, repeated or reordered, and however late replies are, the list ends as the server’s', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(12), fc.array(step, { maxLength: 60, size: 'max' }), async (history, steps) => {
      const server = createServer();
      for (let count = 0; count < history; count++) server.write('send');
      const [frames, replies] = [[], []];
      const late = (answer) => (input) => {
        const page = answer(input);
        return new Promise((resolve, reject) => replies.push({ arrive: () => resolve(page), reject }));
      };
      const live = createLiveThread({ page: late(server.page), changes: late(server.changes) }, 0);
      const open = () => live.reach().catch(() => {});
      const take = (list, pick) => list.splice(pick % (list.length || 1), 1);
      const finish = async (work) => {
        for (await settle(); replies.length > 0; await settle()) replies.shift().arrive();
        await work;
      };
      let isOpen = false;
      void live.reach().then(() => (isOpen = true), open);
      const network = {
        frame: (pick) => take(frames, pick).map(live.receive),
        reply: (pick) => take(replies, pick)[0]?.arrive(),
        fail: (pick) => take(replies, pick)[0]?.reject(new Error('lost')),
        scroll: () => isOpen && live.load({ before: oldestOf(live) }).catch(() => {}),
      };
      for (const { act, pick, copies } of steps) {
        if (network[act]) network[act](pick);
        else frames.push(...Array(copies).fill(server.write(act, pick)));
        await settle();
      }

      await finish(open());
      await finish(live.compare(server.rev()));
      while (oldestOf(live) > 1) await finish(live.load({ before: oldestOf(live) }));
      expect(runAround(live.store.get(), 0)).toEqual(server.messages);
    }),
    { numRuns: 300 },
  ));

test('frames in order cost no request, and a gap costs one', async () => {
  const server = createServer();
  const asked = [];
  const changes = async (since) => {
    asked.push(since);
    return server.changes(since);
  };
  const live = createLiveThread({ page: async (span) => server.page(span), changes }, 0);
  await live.reach();
  const [first, second, , fourth] = [1, 2, 3, 4].map(() => server.write('send'));
  for (const frame of [first, second, first, fourth, fourth]) await live.receive(frame);
  expect(asked).toEqual([2]);
  expect(runAround(live.store.get(), 0)).toEqual(server.messages);
});

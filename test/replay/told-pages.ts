import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { ROUTES } from '#contract/api.ts';
import { topicsOfFrame } from '#contract/frame-topics.ts';
import { CHANGED_HEADER, DEPENDS_ON_HEADER, touches } from '#contract/topics.ts';
import { connect } from '#test/harness/socket.ts';

export const callOf = ({ method, path }) => `${method} ${path}`;
export const isRead = (route) => route.method === 'GET' || route.isRead;

/** Its counters rise with nearly every write of anyone, so its page reads it afresh on each visit. */
const NOT_FOLLOWED = ['/api/admin/usage'];
const FOLLOWED = ROUTES.filter(({ path, dependsOn }) => dependsOn?.length > 0 && !NOT_FOLLOWED.includes(path));

/** What a step changes for someone without telling them, on purpose. */
const UNTOLD = [
  // A receipt goes only to the authors of what it covers, as only they show it. A large group would drown in the rest.
  { after: /receipts by Ben/, readers: /Ben|Chloé/, reads: /conversations|groups/ },
  // A frame would tell Ana the very moment that she was blocked.
  { after: /blocks.* by Chloé/, readers: /Ana/, reads: /conversations|ideas/ },
  // The server does not know who is looking at a group's link, until they ask to join.
  { after: /join.:token by Chloé|groups.:id.link by Ana/, readers: /Ben|Dev/, reads: /join/ },
  // Who may sign up shows only to admins, and to visitors, who have no socket.
  { after: /admin.settings/, readers: /Ana|Ben/, reads: /instance/ },
];

/** Two ranges that are far apart, so that a topic with the wrong span fails for one of them. */
const RANGES = [
  { from: '2027-03-02T00:00:00Z', to: '2027-03-05T00:00:00Z' },
  { from: '2027-03-20T00:00:00Z', to: '2027-03-23T00:00:00Z' },
];

/** Each way in which a page can ask a route. `ids` has the things to ask for, under the word before `:id` in the path. */
function questionsFor(route, ids, person) {
  if (route.access === 'admin' && !person.isAdmin) return [];
  const [, kind] = route.path.match(/([\w-]+)\/:/) ?? [];
  const paths = kind
    ? (ids[kind === 'groups' ? 'conversations' : kind] ?? ids.people).map((id) => route.path.replace(/:\w+/, id))
    : [route.path];
  const ranges = route.isRead || route.query?.shape.from ? RANGES : [{}];
  return paths.flatMap((path) =>
    ranges.map(({ from, to }) => {
      const query = new URLSearchParams({
        q: route.path.includes('admin') ? 'example' : 'ben',
        since: 0,
        ...(from && { from, to }),
      });
      const body = {
        from,
        to,
        userIds: [],
        optionalUserIds: ids.people,
        minutes: 60,
        times: [{ start: from, end: to }],
      };
      if (route.path.includes('during')) body.userIds = ids.people;
      return {
        name: `${path} ${from ?? ''}`,
        ask: () => (route.isRead ? person.post(path, body) : person.get(`${path}?${query}`)),
      };
    }),
  );
}

async function loadAfresh(person, ids) {
  const questions = FOLLOWED.flatMap((route) => questionsFor(route, ids, person));
  const replies = await Promise.all(questions.map(({ ask }) => ask()));
  return new Map(
    replies.map(({ status, body, headers }, index) => {
      expect([200, 403, 404], `${questions[index].name}: ${body.message}`).toContain(status);
      const dependsOn = JSON.parse(headers.get(DEPENDS_ON_HEADER) ?? '[]');
      return [questions[index].name, { shows: status === 200 ? body : status, dependsOn }];
    }),
  );
}

/** The reads that a page would show wrongly if it fetched again only what these topics touch. */
function leftStale(before, fresh, topics) {
  const isTold = ({ dependsOn }) => dependsOn.some((need) => topics.some((topic) => touches(topic, need)));
  return [...before].filter(
    ([name, read]) => !isTold(read) && !isDeepStrictEqual(read.shows, fresh.get(name)?.shows ?? read.shows),
  );
}

/**
 * Gives each person a page that has every read of the contract open. After each step, a page that fetched only what it was
 * told to must equal one loaded afresh. That is checked for frames alone, and for the writer also for the reply alone.
 */
export async function openToldPages(people, ids) {
  const pages = [];
  for (const person of people) pages.push({ person, socket: await connect(person) });
  for (const page of pages) page.reads = await loadAfresh(page.person, ids);
  const called = new Set();

  async function step(name, act) {
    // A socket gathers repeats of a frame for a moment, so a new one keeps each step's frames apart from the next step's.
    for (const page of pages) {
      const former = page.socket;
      page.socket = await connect(page.person);
      former.raw.close();
      (await page.socket.flush()).length = 0;
    }
    const { writer, reply } = (await act()) ?? {};
    for (const page of pages) {
      const told = { frames: (await page.socket.flush()).flatMap(topicsOfFrame) };
      if (writer === page.person) told.reply = JSON.parse(reply.headers.get(CHANGED_HEADER));
      const fresh = await loadAfresh(page.person, ids);
      for (const [way, topics] of Object.entries(told)) {
        const untold = UNTOLD.find(({ after, readers }) => after.test(name) && readers.test(page.person.firstName));
        const reads = leftStale(page.reads, fresh, topics).flatMap(([read]) => (untold?.reads.test(read) ? [] : read));
        expect.soft(reads, `After ${name}, the ${way} left stale on the page of ${page.person.firstName}`).toEqual([]);
      }
      page.reads = fresh;
    }
    return reply?.body;
  }

  /** `write(ana, 'PUT /api/events/:id/rsvp', [id], { status })`. The values fill the path's parameters in order. */
  function write(writer, call, values = [], body = undefined) {
    called.add(call);
    const [method, pattern] = call.split(' ');
    const left = [...values];
    const path = pattern.replace(/:\w+/g, () => left.shift());
    const options = Buffer.isBuffer(body)
      ? { body, headers: { 'content-type': 'image/jpeg' } }
      : { body: JSON.stringify(body) };
    return step(`${call} by ${writer.firstName ?? 'a visitor'}`, async () => {
      const reply = await writer.request(method, path, options);
      expect(reply.status, `${call}: ${reply.text}`).toBeLessThan(400);
      return { writer, reply };
    });
  }

  return { write, step, called };
}

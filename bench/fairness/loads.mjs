import { largestImport } from './files.mjs';
import { DAY, dailySeries, dateIn, FRIEND_IDS, iso, largestPoll, MESSAGES, TODAY } from './scene.mjs';

const over = (days) => ({ from: iso(TODAY), to: iso(TODAY + days * DAY) });
const query = (days) => new URLSearchParams(over(days));
const get = (path) => ({ request: () => ['GET', `/api/${path}`] });
const pick = (list, turn) => list[turn % list.length];

/**
 * What the heavy account does, in this order. `request(turn)` gives `[method, path, body]`. A load with `times` is sent
 * that often, and any other for a few seconds. `refusal` is the code that it is meant to meet. A `frame` is sent
 * through as many sockets, and as often, as one account may.
 */
export function loadsOf(scene, { images, feedHost }) {
  return {
    // This comes first, so that the thread which draws pages counts in the memory of every later load.
    'opening pages': { request: (turn) => ['GET', pick(['/', '/calendar', '/available', '/messages'], turn)] },
    ...calendarLoads(scene, feedHost),
    ...availabilityLoads(scene),
    ...planLoads(scene),
    ...chatLoads(scene),
    ...uploadLoads(images),
    ideas: get('ideas'),
    matches: get('ideas/matches'),
    meetups: get('meetups'),
    'the lists of friends and notifications': {
      request: (turn) => ['GET', pick(['/api/friends', '/api/notifications'], turn)],
    },
    'counting my data': get('account/holdings'),
    'reads past the rate limit': { ...get('user/settings'), times: 1500, atOnce: 150, refusal: 'rate_limited' },
    'sign-ins': {
      times: 100,
      atOnce: 50,
      refusal: 'wrong_credentials',
      request: (turn) => ['POST', '/api/auth/login', { email: `guess${turn}@bench.invalid`, password: 'only a guess' }],
    },
    exports: { ...get('account/export'), times: 3 },
    'deleting the account': { times: 1, request: () => ['DELETE', '/api/account', { confirmation: 'DELETE' }] },
  };
}

function calendarLoads({ id }, feedHost) {
  const importing = (files) => (turn) => ['POST', '/api/calendar/imports', pick(files, turn)];
  const removeAll = async (call) => {
    for (const source of await call('GET', '/api/calendar/sources'))
      await call('DELETE', `/api/calendar/sources/${source.id}`);
  };
  const files = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  return {
    'connecting links of 99 MB': {
      times: 6,
      request: (turn) => ['POST', '/api/calendar/links', { url: `http://${feedHost}/largest/${turn}.ics` }],
    },
    'connecting 20 links of 50,000 events': {
      before: removeAll,
      times: 20,
      atOnce: 20,
      request: (turn) => ['POST', '/api/calendar/links', { url: `http://${feedHost}/${turn}.ics` }],
    },
    'syncing them': { times: 3, request: () => ['POST', '/api/calendar/sync', {}] },
    // One such file is kept exactly, so it gives a larger answer than twenty do.
    'one import of 50,000 intervals': { before: removeAll, times: 1, request: importing([largestImport(0)]) },
    'its 400 days': get(`availability/${id}?${query(400)}`),
    'changing my buffer around them': { request: (turn) => ['PUT', '/api/routine/hours', { bufferMinutes: turn % 2 }] },
    '20 imports of 50,000 intervals': { before: removeAll, times: 20, request: importing(files(20, largestImport)) },
    'replacing them': { times: 6, request: importing(files(6, (index) => largestImport(index, 1))) },
    'a 21st import': { times: 6, refusal: 'too_many_sources', request: importing([largestImport(20)]) },
    'imports of millions of lists': {
      times: 6,
      refusal: 'too_many_values',
      request: importing([Buffer.from('['.repeat(8e6))]),
    },
    'the deepest import that is parsed': {
      times: 6,
      refusal: 'invalid_input',
      request: importing([Buffer.from('['.repeat(160_000) + ']'.repeat(160_000))]),
    },
    'changing zone': {
      times: 2,
      request: (turn) => ['PUT', '/api/user/settings', { timeZone: pick(['Asia/Tokyo', 'Europe/Paris'], turn) }],
    },
    'my 400 days': get(`availability/${id}?${query(400)}`),
  };
}

function availabilityLoads({ id, group }) {
  const slots = Array.from({ length: 365 }, (_, day) =>
    ['morning', 'afternoon', 'evening'].map((slot) => ({ date: dateIn(day), slot })),
  ).flat();
  const times = Array.from({ length: 120 }, (_, day) => ({
    start: iso(TODAY + day * 1.6 * DAY),
    end: iso(TODAY + (day * 1.6 + 1) * DAY),
  }));
  const post = (path, body) => ({ request: () => ['POST', `/api/${path}`, body] });
  return {
    'marking every slot': {
      request: (turn) => [
        'PUT',
        '/api/availability/slots/many',
        { slots, status: pick(['busy', 'available'], turn), note: 'A note' },
      ],
    },
    'marking a year': {
      request: (turn) => [
        'POST',
        '/api/availability/ranges',
        { ...over(365 - turn), status: 'available', note: 'A note' },
      ],
    },
    'changing my buffer': { request: (turn) => ['PUT', '/api/routine/hours', { bufferMinutes: turn % 2 }] },
    'sharing with the group': {
      request: (turn) => ['PUT', `/api/conversations/${group.id}`, { sharing: pick(['exact', 'slots'], turn) }],
    },
    'my 400 days, all marked': get(`availability/${id}?${query(400)}`),
    'as a friend sees them': get(`view-as/${FRIEND_IDS[0]}?${query(400)}`),
    "499 friends' 62 days": get(`availability?${query(62)}`),
    'suggestions for 500': post('suggestions', { ...over(200), userIds: FRIEND_IDS, minutes: 30 }),
    '120 times checked for 500': post('availability/during', { userIds: FRIEND_IDS, times }),
  };
}

function planLoads({ series, poll, guestUrl, feedUrl }) {
  const votes = (turn) => poll.options.map(({ id }) => ({ optionId: id, vote: pick(['no', 'yes'], turn) }));
  const makeSeries = (turn) => ['POST', '/api/events', { ...dailySeries(turn), inviteeIds: FRIEND_IDS }];
  const pathOf = (url) => new URL(url).pathname;
  return {
    'my plans': { ...get('events'), atOnce: 10 },
    'my plans over 400 days': get(`events?${query(400)}`),
    'a series of 500 people': get(`events/${series.id}`),
    'a poll of 500 people': get(`events/${poll.id}`),
    "its guests' page": get(`guest/${pathOf(guestUrl).split('/').at(-1)}`),
    'pictures of its link': {
      times: 12,
      atOnce: 1,
      // Each new title needs a new picture.
      request: (turn) =>
        turn % 2
          ? ['GET', `/api/guest/${pathOf(guestUrl).split('/').at(-1)}/picture.jpg`]
          : ['PUT', `/api/events/${poll.id}`, { title: `🎉 ${turn} 週末の집들이` }],
    },
    'my calendar feed': { request: () => ['GET', pathOf(feedUrl)] },
    'voting on 50 options': { request: (turn) => ['PUT', `/api/events/${poll.id}/votes`, { votes: votes(turn) }] },
    'moving the series': {
      times: 6,
      request: (turn) => ['PUT', `/api/events/${series.id}`, { timing: dailySeries(turn + 8) }],
    },
    'making polls for 500': { times: 12, request: () => ['POST', '/api/polls', largestPoll()] },
    'making series for 500': { times: 19, request: makeSeries },
    'series past the limit': { times: 6, refusal: 'too_many_series', request: makeSeries },
  };
}

function chatLoads({ group }) {
  const chat = `conversations/${group.id}`;
  return {
    'the longest messages, to 500': {
      times: 500,
      atOnce: 100,
      request: (turn) => ['POST', `/api/${chat}/messages`, { clientId: `${turn}`, content: 'é'.repeat(4000) }],
    },
    'pages of them': { ...get(`${chat}/messages?limit=200`), times: 100 },
    'the group': { ...get(chat), times: 100 },
    'searching 500,000 messages': get(`messages/search?q=${'e'.repeat(99)}b`),
    typing: { frame: { type: 'typing_start', data: { conversationId: group.id } } },
    'reading them all': {
      times: 1,
      request: () => ['POST', '/api/receipts', { receipts: [{ conversationId: group.id, read: MESSAGES }] }],
    },
    'making groups of 500': {
      times: 12,
      request: () => ['POST', '/api/groups', { name: 'Again', memberIds: FRIEND_IDS }],
    },
    'my conversations': get('conversations'),
  };
}

function uploadLoads(images) {
  const uploading = (bytes) => () => ['POST', '/api/images', bytes];
  return {
    '80 photos of 12 MB': {
      times: 80,
      atOnce: 80,
      refusal: 'too_many_at_once',
      beside: images.small,
      request: uploading(images.twelveMegabytes),
    },
    'the heaviest image': { times: 6, beside: images.small, request: uploading(images.heaviest) },
    'an image that is too heavy': { times: 6, refusal: 'image_too_heavy', request: uploading(images.tooHeavy) },
  };
}

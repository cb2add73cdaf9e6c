import { get } from 'node:http';
import { sql } from 'kysely';
import { expect, onTestFinished, vi } from 'vitest';
import { countQueries, test as plainTest } from '#test/harness/api-test.ts';
import { directChat, idOf } from '#test/harness/chat.ts';
import { test } from '#test/harness/full-life.ts';
import { fillChat } from '#test/harness/long-chat.ts';
import { importBusy } from '#test/harness/people.ts';
import { eveningOf } from '#test/harness/plans.ts';

const EXPORT = '/api/account/export';

/** Gives the reply once its headers have come, and reads none of its body. */
async function startDownload(person) {
  const reply = await new Promise((resolve, reject) =>
    get(person.origin + EXPORT, { headers: { cookie: person.cookie() } }, resolve).on('error', reject),
  );
  onTestFinished(() => reply.destroy());
  return reply;
}

/** 40 MB of export, which is more than the system buffers for a socket. */
async function fillPastTheBuffers(app, ana, ben) {
  await fillChat(app, idOf(await directChat(ana, ben)), 10_000, () => ({
    senderId: ana.id,
    content: 'a'.repeat(4000),
  }));
}

const untilIdle = (app) =>
  vi.waitUntil(async () => (await countQueries(app, () => new Promise((done) => setTimeout(done, 200)))) === 0, 30_000);

test('the file keeps its layout, and the order of its sections and fields', async ({ zelda, chloe }) => {
  const [full, empty] = [await zelda.get(EXPORT), await chloe.get(EXPORT)];
  for (const { text, body } of [full, empty]) expect(text).toBe(JSON.stringify(body, null, 1));
  expect(empty.body.messages).toEqual([]);
  const outline = Object.entries(full.body).map(([section, [row]]) => `${section}: ${Object.keys(row).join(' ')}`);
  expect(outline.join('\n')).toMatchInlineSnapshot(`
    "account: id email isEmailConfirmed firstName lastName username city country pictureId backgroundTheme darkMode language timeZone weekStart clock onboardingStep isPaused isSearchable showsEmail showsPresence sendsReceipts isAdmin isSuspended isSample activeOn createdAt isPasskeyOffered deviceClock
    devices: id userId createdAt browser system seenAt expiresAt confirmedAt isByProvider
    openLinks: purpose userId email expiresAt
    signInProviders: issuer sub provider userId
    passkeys: id userId credentialId publicKey counter transports isBackedUp domain name createdAt usedAt
    images: id userId size width height isAttached createdAt url
    notifications: userId kind topic actorId detail when path isRead createdAt formerWhen
    notificationPreferences: userId changed
    pushSubscriptions: sessionId userId endpoint
    friends: userId friendId label customLabel sharing awaitsReview createdAt
    friendRequests: id pairKey requesterId addresseeId status clientId createdAt
    receivedRequests: id pairKey requesterId addresseeId status createdAt
    inviteLink: userId sharing
    receivedInvites: userId inviterId createdAt
    removedFriends: userId removedId
    keptProfiles: userId viewerId firstName lastName username pictureId
    blocks: userId blockedId createdAt
    hiddenFrom: userId viewerId createdAt
    availabilityAsks: userId askedId createdAt
    conversations: conversationId userId friendId joinedAfter deliveredSeq readSeq shownReadSeq isMuted sharing joinedAt isOrganiser hasChosenSharing mutesMentions mentionSeenSeq
    joinRequests: conversationId userId sharing createdAt
    messages: conversationId seq rev senderId clientId content photo replyTo eventId notice createdAt editedAt isDeleted question pinnedAt
    reactions: conversationId messageId userId emoji createdAt
    mentions: conversationId seq start length userId
    chatVotes: conversationId seq userId picks added createdAt
    calendars: id userId kind name calendars revision state problem failures warnings coversFrom coversTo attemptedAt syncedAt confirmedAt createdAt forbiddenCalendars reaches reachMonths isSplit guessedIn addresses login
    busyTimes: sourceId startsAt endsAt status knownSince
    fileTimes: sourceId part startsAt endsAt status
    writeBacks: id userId sourceId kind mode calendarKey calendarName calendarId choices revision settledRevision settledAt problem failures waitsUntil
    writtenEntries: userId key writeBackId planId slot remoteId confirmedAt createdAt endsAt
    slotMarks: userId date slot status note setAt notedAt timeZone undoId replaced
    rangeMarks: id userId kind startsAt endsAt firstDate lastDate status note clientId setAt timeZone usualHours
    routine: userId usualHours bufferMinutes rota
    hostedPlans: id hostId state title description location timeZone timing exceptions startsAt endsAt capacity maxPlusOnes deadline quorum items postedIn ideaId sequence changedAt createdAt emoji cover photoId grid hidesAnswers past placePoll options
    planAnswers: id eventId userId status plusOnes turn answeredAt dates clashesTold createdAt bookedAt keptFrom painted followsCalendar calendarVotes earlier isCoHost guestName votes placeVote
    planFeed: userId readAt
    ideas: id authorId category outing title note link photo minutes minPeople maxPeople audience audienceIds groupId items place openUntil isDone createdAt reopenedAt
    ideaInterests: ideaId userId interest createdAt
    ideaClaims: ideaId name userId
    rhythms: userId companyId pace snoozedUntil metAt toldAt createdAt
    feedback: id userId title message imageId status reply createdAt
    reports: id userId reportedId reason details excerpt status createdAt"
  `);
  const poll = full.body.hostedPlans.find(({ title }) => title === 'Only Zelda');
  expect(JSON.stringify(poll.options)).toBe(
    JSON.stringify([4, 5, 6].map((day, index) => ({ ...eveningOf(day), id: poll.options[index].id }))),
  );
  expect(full.body.planAnswers.find(({ eventId }) => eventId === poll.id).votes).toEqual({
    [poll.options[0].id]: 'yes',
  });
});

plainTest.for([0, 100, 5001])('%i rows are each written once, and counted', async (length, { app }) => {
  const [ana, ben] = [await app.signUp('Ana'), await app.signUp('Ben')];
  await fillChat(app, idOf(await directChat(ana, ben)), length * 2, (seq) => ({ senderId: seq % 2 ? ana.id : ben.id }));
  const hour = (index) => new Date(Date.parse('2027-03-02T00:00:00Z') + index * 3_600_000).toISOString();
  const busy = Array.from({ length: Math.min(length, 250) }, (_, index) => [hour(index * 2), hour(index * 2 + 1)]);
  for (const name of ['one.ics', 'other.ics']) await importBusy(ana, busy, { name });

  const { messages, busyTimes } = await ana.must.get(EXPORT);
  expect(messages.map(({ seq }) => seq).sort((a, b) => a - b)).toEqual(Array.from({ length }, (_, at) => at * 2 + 1));
  expect(new Set(busyTimes.map((row) => JSON.stringify(row))).size).toBe(busy.length * 2);
  expect(await ana.must.get('/api/account/holdings')).toMatchObject({ messages: length, busyTimes: busyTimes.length });
});

plainTest('a stalled download reads no further, holds nothing, and can go on', async ({ app, ana, ben }) => {
  await fillPastTheBuffers(app, ana, ben);
  const download = await startDownload(ana);
  await untilIdle(app);
  if (app.ctx.config.databaseUrl) {
    const open = sql`select from pg_stat_activity where datname = current_database() and state = 'idle in transaction'`;
    expect((await open.execute(app.ctx.db)).rows).toEqual([]);
  }
  // The feedback is in the file only if its section was read after the stall.
  await ana.must.post('/api/feedback', { title: 'Meanwhile', message: 'Hello' });
  const { messages, feedback } = JSON.parse(Buffer.concat(await download.toArray()).toString());
  expect([messages.length, feedback.length]).toEqual([10_000, 1]);
});

plainTest('a failure halfway breaks the download, and is logged', async ({ app, ana }) => {
  await app.ctx.db.schema.alterTable('reports').renameColumn('userId', 'gone').execute();
  const download = await fetch(ana.origin + EXPORT, { headers: { cookie: ana.cookie() } });
  await expect(download.text()).rejects.toThrow('terminated');
  expect(app.logged.join()).toContain('an export failed');
});

plainTest('a download breaks if its account is erased meanwhile', async ({ app, ana, ben }) => {
  await fillPastTheBuffers(app, ana, ben);
  const download = await startDownload(ana);
  await ana.must.delete('/api/account', { confirmation: 'DELETE' });
  await expect(download.toArray()).rejects.toThrow('aborted');
});

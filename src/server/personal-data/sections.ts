import type { DataSection } from '#contract/personal-data/sections.ts';
import { countPacked, unpack } from '#core/availability/packed.ts';
import type { Commitment } from '#core/availability/schedule.ts';
import { accessOwnParts, accessSources } from '#server/features/calendars/access.ts';
import { presentSealedDetails } from '#server/features/calendars/present.ts';
import type { Part } from '#server/features/calendars/rows.ts';
import { findMessage } from '#server/features/chat/message-queries.ts';
import { withoutOthersChoices } from '#server/features/chat/questions/store.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { mapGivingWay } from '#server/platform/fairness/give-way.ts';
import { countOwnedRows, type Row, readOwnedRows } from './owned-rows.ts';
import { PERSONAL_TABLES, type PersonalTable } from './rules.ts';

/** A part of the export. Its rows may come from anywhere, as long as each page of them is quick to make. */
export interface Section {
  name: DataSection;
  count(ctx: Context, user: UserRow): Promise<number>;
  /** `columnsOf` gives the columns of a table, in the database's order. */
  pages(ctx: Context, user: UserRow, columnsOf: (table: string) => string[]): AsyncIterable<Row[]>;
}

/** The fields that a section's rows have in the export, beyond their table's columns. */
const MORE_FIELDS: { [Name in DataSection]?: (ctx: Context, row: Row, user: UserRow) => Promise<Row> } = {
  images: async (_, { id }) => ({ url: `/api/images/${id}` }),

  async messages(ctx, { conversationId, seq, question }) {
    const row = question
      ? await findMessage(ctx.db, { conversationId: String(conversationId), seq: Number(seq) })
      : null;
    return { ...(row && (await withoutOthersChoices(ctx, row))) };
  },

  // The sealed column is withheld because it holds passwords and links, but the addresses in it are personal data.
  async calendars(ctx, { id }, user) {
    const source = (await accessSources(ctx, user)).find((source) => source.id === id);
    return source ? presentSealedDetails(ctx, source) : {};
  },

  // The released format has a poll's options in the row of its plan, and someone's votes in the row of their answer.
  async hostedPlans({ db }, { id }) {
    const options = db.selectFrom('pollOptions').select(['startsAt as start', 'endsAt as end', 'id']);
    return { options: await options.where('planId', '=', String(id)).orderBy('startsAt').orderBy('endsAt').execute() };
  },
  async planAnswers({ db }, { id, eventId }) {
    const votes = await db.selectFrom('votes').selectAll().where('participantId', '=', String(id)).execute();
    const plan = await db
      .selectFrom('events')
      .select('hidesAnswers')
      .where('id', '=', String(eventId))
      .executeTakeFirst();
    const ballot = await db
      .selectFrom('placeBallots')
      .selectAll()
      .where('participantId', '=', String(id))
      .executeTakeFirst();
    // A turn counts those who voted earlier, which is hidden with their votes.
    const withheld = plan?.hidesAnswers ? { turn: null } : {};
    return {
      ...withheld,
      guestName: null,
      votes: Object.fromEntries(votes.map(({ optionId, vote }) => [optionId, vote])),
      placeVote: ballot ? { picks: fromJson(ballot.picks), added: fromJson(ballot.added) } : null,
    };
  },
};

function sectionOfTable(rule: PersonalTable): Section {
  const withheld: string[] = rule.withheld ?? [];
  const moreFields = MORE_FIELDS[rule.section];
  return {
    name: rule.section,
    count: (ctx, user) => countOwnedRows(ctx, rule, user.id),
    async *pages(ctx, user, columnsOf) {
      const columns = columnsOf(rule.table).filter((name) => !withheld.includes(name));
      for await (const rows of readOwnedRows(ctx, rule, user.id, columns)) {
        yield await mapGivingWay(ctx, rows, async (row) => {
          for (const column of rule.json ?? []) row[column] &&= JSON.parse(String(row[column]));
          return moreFields ? { ...row, ...(await moreFields(ctx, row, user)) } : row;
        });
      }
    },
  };
}

const PAGE_LENGTH = 100;

function sectionOfParts(name: DataSection, parts: Part[], toRow: (one: Commitment, part: Part) => Row): Section {
  return {
    name,
    count: async (ctx, user) => (await accessOwnParts(ctx, user, parts)).reduce((sum, { count }) => sum + count, 0),
    async *pages(ctx, user) {
      for (const { sourceId, part, load } of await accessOwnParts(ctx, user, parts)) {
        const packed = await load();
        for (let first = 0; first < countPacked(packed); first += PAGE_LENGTH) {
          yield unpack(packed, first, first + PAGE_LENGTH).map((one) => ({ sourceId, ...toRow(one, part) }));
        }
      }
    },
  };
}

const SECTIONS_OF_SOURCE_TIMES = [
  sectionOfParts('busyTimes', ['busy'], ({ start, end, ...rest }) => ({ startsAt: start, endsAt: end, ...rest })),
  sectionOfParts('fileTimes', ['days', 'timed'], ({ start, end, status }, part) => ({
    part,
    startsAt: start,
    endsAt: end,
    status,
  })),
];

/** A request belongs to the person who sent it, but it is also about the one who got it. */
const RECEIVED_REQUESTS = sectionOfTable({
  table: 'friendRequests',
  section: 'receivedRequests',
  owner: 'addresseeId',
  withheld: ['clientId'],
  erasure: 'goes with the account',
});

/** In the order of the file. */
export const SECTIONS: Section[] = PERSONAL_TABLES.flatMap((rule) => [
  sectionOfTable(rule),
  ...(rule.table === 'friendRequests' ? [RECEIVED_REQUESTS] : []),
  ...(rule.table === 'calendarSources' ? SECTIONS_OF_SOURCE_TIMES : []),
]);

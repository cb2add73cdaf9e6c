import { sql } from 'kysely';
import type { DataSection } from '#contract/personal-data/sections.ts';
import { formatInstant } from '#core/time/instant.ts';
import { accessSources } from '#server/features/calendars/access.ts';
import { presentSealedDetails } from '#server/features/calendars/present.ts';
import { accessPlans, type Participation } from '#server/features/plans/access.ts';
import type { Context } from '#server/platform/context.ts';
import { inSnapshot } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { DATA_RULES } from './rules.ts';

type Row = Record<string, unknown>;

const PERSONAL_TABLES = Object.entries(DATA_RULES).flatMap(([table, rule]) =>
  'section' in rule ? { ...rule, table } : [],
);
type PersonalTable = (typeof PERSONAL_TABLES)[number];

/** No count or size comes near this number, so the export writes every larger one as a date and time. */
const YEAR_2001 = 1e12;

function rowsOf({ table, owner }: PersonalTable, userId: string) {
  if (typeof owner === 'string') return sql`from ${sql.table(table)} where ${sql.ref(owner)} = ${userId}`;
  const theirs = sql`select id from ${sql.table(owner.through)} where "userId" = ${userId}`;
  return sql`from ${sql.table(table)} where ${sql.ref(owner.column)} in (${theirs})`;
}

async function bySection<T>(read: (rule: PersonalTable) => Promise<T>): Promise<Record<DataSection, T>> {
  const entries = await Promise.all(PERSONAL_TABLES.map(async (rule) => [rule.section, await read(rule)]));
  return Object.fromEntries(entries);
}

export function countPersonalData(ctx: Context, user: UserRow) {
  return bySection(
    async (rule) =>
      (await sql<{ count: number }>`select count(*) as count ${rowsOf(rule, user.id)}`.execute(ctx.db)).rows[0]
        ?.count ?? 0,
  );
}

export async function exportPersonalData(ctx: Context, user: UserRow) {
  const tables = await ctx.db.introspection.getTables();
  return inSnapshot(ctx, async (ctx) => {
    const data = await bySection(async (rule) => {
      const withheld: string[] = rule.withheld ?? [];
      const columns =
        tables.find(({ name }) => name === rule.table)?.columns.filter(({ name }) => !withheld.includes(name)) ?? [];
      const { rows } =
        await sql<Row>`select ${sql.join(columns.map(({ name }) => sql.ref(name)))} ${rowsOf(rule, user.id)}`.execute(
          ctx.db,
        );
      return rows.map((row) => readable(row, rule));
    });
    // The sealed column is withheld because it holds passwords and links. The addresses in it are personal data, so they are
    // added.
    const sources = await accessSources(ctx, user);
    const details = new Map<unknown, object>(sources.map((source) => [source.id, presentSealedDetails(ctx, source)]));
    const calendars = data.calendars.map((row) => ({ ...row, ...details.get(row.id) }));
    // The released format has a poll's options in the row of its plan, and someone's votes in the row of their answer.
    const plans = await accessPlans(ctx, user, { start: 0, end: Number.MAX_SAFE_INTEGER });
    const mine = new Map<unknown, Participation>(plans.map((one) => [one.plan.id, one]));
    const hostedPlans = data.hostedPlans.map((row) => ({ ...row, options: mine.get(row.id)?.plan.options }));
    const planAnswers = data.planAnswers.map((row) => ({
      ...row,
      guestName: null,
      votes: mine.get(row.eventId)?.me.votes,
    }));
    return { ...data, calendars, hostedPlans, planAnswers };
  });
}

function readable(row: Row, { table, json = [] }: PersonalTable): Row {
  const unpacked = json.flatMap((column) => (row[column] ? [[column, JSON.parse(String(row[column]))]] : []));
  return { ...row, ...Object.fromEntries(unpacked), ...(table === 'images' && { url: `/api/images/${row.id}` }) };
}

export function toFile(data: unknown): string {
  return JSON.stringify(
    data,
    (_, value) => (typeof value === 'number' && value >= YEAR_2001 ? formatInstant(value) : value),
    1,
  );
}

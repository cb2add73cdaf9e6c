import type { ChatQuestion, NewQuestion } from '#contract/chat/question.ts';
import { type Bare, bareOf, compareBallots, withBallots } from '#core/questions/ballots.ts';
import { contentOf } from '#core/questions/content.ts';
import { withoutVoter } from '#core/questions/question.ts';
import { fold } from '#core/text/fold.ts';
import { distinctTexts } from '#core/text/same-text.ts';
import type { Context } from '#server/platform/context.ts';
import { groupedBy } from '#server/platform/db/by-user.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import type { Place } from '../erase-queries.ts';
import type { MessageRow } from '../rows.ts';
import { deleteBallots, deleteBallotsOn, listBallots, saveBallots } from './queries.ts';
import type { BallotRow } from './rows.ts';

/** The columns of a message that follow its question. */
function columnsOf(bare: Bare<ChatQuestion>) {
  const content = contentOf(bare);
  return { question: toJson(bare), content, searchKey: fold(content) };
}

export const columnsOfNew = ({ text, isMultiple, choices }: NewQuestion) =>
  columnsOf({ text, isMultiple, isClosed: false, choices: distinctTexts(choices) });

export function unpackQuestion({ question, ballots = [] }: Pick<MessageRow, 'question'> & { ballots?: BallotRow[] }) {
  if (!question) return undefined;
  return withBallots(
    fromJson(question),
    ballots.map(({ userId, picks, added }) => [userId, { picks: fromJson(picks), added: fromJson(added) }]),
  );
}

/** Gives each message's ballots. It makes no query unless one of them is a question. */
export async function readBallots({ db }: Context, rows: MessageRow[]) {
  const asking = rows.filter(({ question }) => question);
  const keyOf = ({ conversationId, seq }: Place) => `${conversationId} ${seq}`;
  const ballotsOf = groupedBy(asking.length > 0 ? await listBallots(db, asking) : [], keyOf);
  return (row: Place) => ballotsOf(keyOf(row));
}

export async function readQuestion(ctx: Context, row: MessageRow): Promise<ChatQuestion | undefined> {
  return unpackQuestion({ question: row.question, ballots: (await readBallots(ctx, [row]))(row) });
}

/** A question as its author wrote it, for their export. Others may have added choices after the author left the chat. */
export async function withoutOthersChoices(ctx: Context, row: MessageRow) {
  const question = await readQuestion(ctx, row);
  if (!question) return undefined;
  const choices = question.choices.filter(({ addedBy }) => addedBy === null || addedBy === row.senderId);
  const bare = bareOf({ ...question, choices });
  return { question: bare, content: contentOf(bare) };
}

/** Writes the ballots that differ, and gives the columns that the caller must write to the message. */
export async function storeQuestion({ db, clock }: Context, row: Place, before: ChatQuestion, after: ChatQuestion) {
  const place = { conversationId: row.conversationId, seq: row.seq };
  const { changed, goneIds } = compareBallots(before, after);
  if (goneIds.length > 0) await deleteBallots(db, { ...place, userId: goneIds });
  await saveBallots(
    db,
    changed.map(([userId, { picks, added }]) => ({
      ...place,
      userId,
      picks: toJson(picks),
      added: toJson(added),
      createdAt: clock.now(),
    })),
  );
  return columnsOf(bareOf(after));
}

/** For an account that is being erased. A question of their own loses every ballot, as it is to become a tombstone. */
export async function eraseFromQuestion(ctx: Context, row: MessageRow, userId: string): Promise<MessageRow> {
  const question = await readQuestion(ctx, row);
  if (!question) return row;
  if (row.senderId !== userId)
    return { ...row, ...(await storeQuestion(ctx, row, question, withoutVoter(question, userId))) };
  await deleteBallotsOn(ctx.db, row);
  return row;
}

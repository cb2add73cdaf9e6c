import { photoIdsOf } from '#server/features/chat/album.ts';
import { withoutOthersChoices } from '#server/features/chat/questions/store.ts';
import type { MessageRow } from '#server/features/chat/rows.ts';
import { fromJson } from '#server/platform/db/json.ts';
import { escapeHtml } from '#server/platform/escape-html.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import type { Row } from '../owned-rows.ts';
import { writePhoto } from './html.ts';
import { fileOfImage, type Namer } from './named-sections.ts';
import type { Wording } from './wording.ts';

/** One query looks through this many of a conversation's messages for the person's own. */
const STRETCH = 200;

/** No index has a person's messages in order. So this finds where they lie, and each conversation is then read through. */
async function findStretches(pages: AsyncIterable<Row[]>) {
  const stretches = new Map<string, { first: number; last: number; count: number }>();
  for await (const rows of pages) {
    await giveWay();
    for (const { conversationId, seq } of rows as unknown as MessageRow[]) {
      const { first, last, count } = stretches.get(conversationId) ?? { first: seq, last: seq, count: 0 };
      stretches.set(conversationId, { first: Math.min(first, seq), last: Math.max(last, seq), count: count + 1 });
    }
  }
  return [...stretches].sort(([, a], [, b]) => b.count - a.count);
}

async function writeMessage(wording: Wording, namer: Namer, message: MessageRow): Promise<string> {
  const { texts, say } = wording;
  const notice = message.notice && fromJson(message.notice);
  const remarks = [
    say('createdAt', message.createdAt),
    message.isDeleted ? texts.deleted : '',
    notice ? say('noticeType', notice.type) : '',
    ...(notice ? await namer.people(notice.userIds) : []),
  ];
  const photos = photoIdsOf(message).map((id) => writePhoto(wording, fileOfImage(id)));
  const { content } = (await withoutOthersChoices(namer.ctx, message)) ?? message;
  const remark = escapeHtml(remarks.filter(Boolean).join(' · '));
  return `<article><small>${remark}</small><p dir="auto">${escapeHtml(content)}</p>${photos.join('')}</article>\n`;
}

/** What the person wrote, by conversation and in order. */
export async function* writeMessages(wording: Wording, namer: Namer, pages: AsyncIterable<Row[]>) {
  const { ctx, user } = namer;
  for (const [conversationId, { first, last, count }] of await findStretches(pages)) {
    const name = (await namer.conversation(conversationId)) ?? wording.texts.pastConversation;
    yield `<details><summary><bdi>${escapeHtml(name)}</bdi> · ${count}</summary>\n`;
    for (let from = first; from <= last; from += STRETCH) {
      await giveWay(ctx);
      const stretch = await ctx.db
        .selectFrom('messages')
        .selectAll()
        .where('conversationId', '=', conversationId)
        .where((row) => row.between('seq', from, from + STRETCH - 1))
        // The sender is compared as an expression, so that the database does not choose the index on senders and read all their messages.
        .where(({ eb, fn, val }) => eb(fn.coalesce('senderId', val('')), '=', user.id))
        .orderBy('seq')
        .execute();
      for (const message of stretch) yield await writeMessage(wording, namer, message);
    }
    yield '</details>\n';
  }
}

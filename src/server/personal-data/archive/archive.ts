import { DATA_SECTIONS, type DataSection } from '#contract/personal-data/sections.ts';
import { ianaZone } from '#core/time/iana-zone.ts';
import { dateAt } from '#core/time/zone.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { escapeHtml } from '#server/platform/escape-html.ts';
import { countPersonalData, logFailure, readColumns, writeSections } from '../export.ts';
import type { Row } from '../owned-rows.ts';
import { SECTIONS } from '../sections.ts';
import { writeEntries } from './entry-list.ts';
import { writePage } from './html.ts';
import { writeMessages } from './message-list.ts';
import { createNamer, fileOfImage, nameSections } from './named-sections.ts';
import { createWording, type Wording } from './wording.ts';
import { type ArchivedFile, writeZip } from './zip.ts';

const pageOf = (section: DataSection) => `pages/${section}.html`;

function* writeContents(
  { texts, say, language }: Wording,
  user: UserRow,
  today: string,
  counts: Record<DataSection, number>,
) {
  yield `<p>${escapeHtml(say('about', { email: user.email, date: today, timeZone: user.timeZone }))}</p>\n`;
  yield `<p>${texts.introduction}</p>\n<nav>\n`;
  for (const section of DATA_SECTIONS) {
    const line = `${texts.sections[section]} <small>${counts[section].toLocaleString(language)}</small>`;
    yield counts[section] > 0 ? `<a href="${pageOf(section)}">${line}</a>\n` : `<span>${line}</span>\n`;
  }
  yield '</nav>\n';
}

/** One photo is in memory at a time. */
async function* listPhotos({ db }: Context, pages: AsyncIterable<Row[]>): AsyncIterable<ArchivedFile> {
  for await (const rows of pages) {
    for (const { id } of rows) {
      const image = await db.selectFrom('images').select('bytes').where('id', '=', String(id)).executeTakeFirst();
      const name = fileOfImage(id);
      if (image && name) yield { name, bytes: image.bytes };
    }
  }
}

async function* listFiles(ctx: Context, user: UserRow, today: string): AsyncIterable<ArchivedFile> {
  const [wording, namer] = [createWording(user), createNamer(ctx, user)];
  const { texts } = wording;
  const [counts, columnsOf] = [await countPersonalData(ctx, user), await readColumns(ctx)];
  const named = nameSections(namer);
  async function* readPlain(wanted: DataSection) {
    for (const { name, pages } of SECTIONS) if (name === wanted) yield* pages(ctx, user, columnsOf);
  }
  yield { name: 'index.html', text: writePage(wording, texts.title, writeContents(wording, user, today, counts)) };
  for (const { name, pages } of named.filter(({ name }) => counts[name] > 0)) {
    const body = async function* () {
      yield `<p><a href="../index.html">${texts.back}</a></p>\n`;
      yield* name === 'messages'
        ? writeMessages(wording, namer, readPlain(name))
        : writeEntries(wording, name, pages(ctx, user, columnsOf));
    };
    yield { name: pageOf(name), text: writePage(wording, texts.sections[name], body()) };
  }
  yield* listPhotos(ctx, readPlain('images'));
  // It comes last, because it ends by checking that no erasure has begun.
  yield { name: 'data.json', text: writeSections(ctx, user, named) };
}

/** A zip of pages to read, the person's photos, and the export with names beside its ids. */
export function archivePersonalData(ctx: Context, user: UserRow) {
  const today = dateAt(ianaZone(user.timeZone), ctx.clock.now());
  // A zip's dates have no zone, and the library writes them as the server's clock shows them.
  const zip = writeZip(ctx, listFiles(ctx, user, today), new Date(`${today}T00:00`));
  return { name: `bientot-${today}.zip`, bytes: logFailure(ctx, zip) };
}

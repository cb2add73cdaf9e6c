import { escapeHtml } from '#server/platform/escape-html.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';
import type { Row } from '../owned-rows.ts';
import { writePhoto } from './html.ts';
import { RESHAPINGS, SHOWN_FIELDS } from './shown-fields.ts';
import type { Wording } from './wording.ts';

type Listed = keyof typeof SHOWN_FIELDS;

/** Rows come in the order of their ids. This many characters of entries are held and put in order of time, which is the whole of most sections. */
const SORTED_AT_ONCE = 1_000_000;

function writeEntry(wording: Wording, section: Listed, stored: Row): string {
  const { texts, say } = wording;
  const row = { ...stored, ...RESHAPINGS[section]?.(stored, texts) };
  const [first, ...others] = SHOWN_FIELDS[section];
  const heading = say(first, row[first]) || (first in row ? texts.unnamed : texts.sections[section]);
  const facts = others.map((field) => {
    const text = say(field, row[field]);
    return text && `<dt>${texts.fields[field]}</dt><dd dir="auto">${escapeHtml(text)}</dd>`;
  });
  const list = facts.some(Boolean) ? `<dl>${facts.join('')}</dl>` : '';
  return `<article><h2 dir="auto">${escapeHtml(heading)}</h2>${list}${writePhoto(wording, row.file)}</article>\n`;
}

export async function* writeEntries(wording: Wording, section: Listed, pages: AsyncIterable<Row[]>) {
  const held: { time: number; html: string }[] = [];
  let length = 0;
  function takeHeld(): string {
    length = 0;
    const sorted = held.splice(0).sort((a, b) => a.time - b.time);
    return sorted.map(({ html }) => html).join('');
  }
  for await (const rows of pages) {
    await giveWay();
    for (const row of rows) {
      const html = writeEntry(wording, section, row);
      held.push({ time: Number(row.startsAt ?? row.createdAt ?? 0), html });
      length += html.length;
    }
    if (length >= SORTED_AT_ONCE) yield takeHeld();
  }
  yield takeHeld();
}

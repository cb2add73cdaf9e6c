import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { DAY, iso, TODAY } from './scene.mjs';

const INTERVALS = 50_000;

/** The largest import. No two of the twenty share an instant, so merging them removes nothing. */
export function largestImport(index, variant = 0) {
  const step = Math.floor((360 * DAY) / INTERVALS);
  const busy = Array.from({ length: INTERVALS }, (_, place) => {
    const start = TODAY + place * step + index * 30_000 + variant * 1000;
    return { start: iso(start), end: iso(start + 10_000), status: place % 9 ? 'busy' : 'tentative' };
  });
  const days = [
    { firstDate: iso(TODAY + 9 * DAY).slice(0, 10), lastDate: iso(TODAY + 9 * DAY).slice(0, 10), status: 'busy' },
  ];
  const allDay = { timeZone: 'Europe/Paris', days, timed: [] };
  return Buffer.from(
    JSON.stringify({ name: `file ${index}`, from: iso(TODAY), to: iso(TODAY + 365 * DAY), busy, allDay }),
  );
}

/** A calendar just under the limit of size, most of which is long descriptions. */
export function largestFeed() {
  const start = iso(TODAY + DAY).replace(/[-:]|\.\d+/g, '');
  const event = (uid) =>
    `BEGIN:VEVENT\nUID:${uid}\nDTSTART:${start}\nDURATION:PT1H\nDESCRIPTION:${'x'.repeat(9900)}\nEND:VEVENT\n`;
  return Buffer.from(
    `BEGIN:VCALENDAR\n${Array.from({ length: 9900 }, (_, uid) => event(uid)).join('')}END:VCALENDAR\n`,
  );
}

const noise = (width, height) => sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
const flat = (width, height) => sharp({ create: { width, height, channels: 4, background: '#f808' } });

export async function makeImages() {
  return {
    twelveMegabytes: await noise(4600, 3450).jpeg({ quality: 93 }).toBuffer(),
    small: await noise(400, 300).jpeg().toBuffer(),
    /** It takes nearly all the memory that decoding may. */
    heaviest: await flat(8000, 8000).toColourspace('rgb16').png().toBuffer(),
    tooHeavy: await flat(8000, 8000).toColourspace('rgb16').png({ progressive: true }).toBuffer(),
  };
}

import sharp from 'sharp';
import { DARK_INK, inkOf, LIGHT_INK, PHOTO_SHADE } from '#core/plans/covers/covers.ts';
import { drawCover } from '#core/plans/covers/drawings.ts';
import { box, circle, line, shape } from '#core/plans/covers/shapes.ts';
import { drawEmoji, findEmoji } from './emoji.ts';
import { type LinkPicture, MAX_PICTURE_BYTES, type Order, PICTURE_SIZE } from './picture.ts';
import { typeset } from './typeset.ts';

const { width: WIDTH, height: HEIGHT } = PICTURE_SIZE;
/** The cover fills the top. Under it is a band of paper, on which the date is legible whatever the cover is. */
const COVER = { width: WIDTH, height: 466 };
const BAND_MIDDLE = (COVER.height + HEIGHT) / 2;
const MARGIN = 60;
const CORNER = 44;
const TILE = 108;
const COLOURS = { paper: '#fffaf2', subtle: '#6b635b', accent: '#b8321c', edge: '#e9e1d5' };

/** A cover's subject stands at its right, so the title keeps away from that side. */
const TITLE = { width: 800, height: 250, largest: 108, smallest: 44, weight: 750 };
/** On a photo the title keeps low, so that less of the photo is darkened. */
const TITLE_ON_PHOTO = { ...TITLE, width: WIDTH - 2 * MARGIN, height: 190, largest: 88 };

const oneLine = (width: number, largest: number, weight: number) => ({
  width,
  height: 0,
  largest,
  smallest: Math.round(largest * 0.6),
  weight,
});

async function drawTop({ cover, emoji, title }: LinkPicture, isOnPhoto: boolean) {
  const text = await typeset(title, isOnPhoto ? TITLE_ON_PHOTO : TITLE);
  const { isRightToLeft } = text;
  const top = COVER.height - 42 - text.height;
  const size = Math.min(isOnPhoto ? 104 : 150, top - 56);
  const drawing = findEmoji(emoji);
  const svg = [
    isOnPhoto ? drawShade(top) : '',
    drawing ? drawEmoji(drawing, isRightToLeft ? WIDTH - MARGIN - size : MARGIN, top - 14 - size, size) : '',
    text.draw(
      isRightToLeft ? WIDTH - MARGIN : MARGIN,
      top,
      isOnPhoto ? LIGHT_INK : inkOf(cover),
      Number(isRightToLeft),
    ),
  ];
  return { svg: svg.join(''), isRightToLeft };
}

/** The photo is clear at the top, and from `top` down it is dark enough for white text, even if it is white itself. */
function drawShade(top: number): string {
  const stops = [0, 0.12, 0.4, 0.8, 1].map(
    (part, n) => `<stop offset="${n / 4}" stop-opacity="${part * PHOTO_SHADE}"/>`,
  );
  const span = `x2="0" y1="${top - 240}" y2="${top + 20}" gradientUnits="userSpaceOnUse"`;
  return `<linearGradient id="shade" ${span}>${stops.join('')}</linearGradient>${box(0, 0, WIDTH, COVER.height, 'url(#shade)')}`;
}

async function drawTile({ top, middle }: NonNullable<LinkPicture['tile']>): Promise<string> {
  const [x, y] = [MARGIN + TILE / 2, BAND_MIDDLE - TILE / 2];
  const [small, large] = [
    await typeset(top, oneLine(TILE - 18, 24, 750)),
    await typeset(middle, oneLine(TILE - 18, 54, 750)),
  ];
  return [
    box(MARGIN, y, TILE, TILE, COLOURS.edge, 26),
    box(MARGIN + 2, y + 2, TILE - 4, TILE - 4, '#ffffff', 24),
    small.draw(x, y + 28 - small.height / 2, COLOURS.accent, 0.5),
    large.draw(x, y + 70 - large.height / 2, DARK_INK, 0.5),
  ].join('');
}

/** The mark of favicon.svg and the app's name, at the right of the band. */
async function drawLogo() {
  const name = await typeset('Bientôt', oneLine(WIDTH, 32, 800));
  const left = WIDTH - MARGIN - name.width - 54;
  const mark = [
    line('M11.5 11 20 4l8.5 7', DARK_INK, 4),
    circle(14, 26, 11, '#ff8a66'),
    circle(26, 26, 11, '#ffc53d'),
    shape('M20 16.78a11 11 0 0 1 0 18.44 11 11 0 0 1 0-18.44', '#12805c'),
  ];
  const placed = `transform="translate(${left} ${BAND_MIDDLE - 28}) scale(1.2)" stroke-linecap="round" stroke-linejoin="round"`;
  return {
    left,
    svg: `<g ${placed}>${mark.join('')}</g>${name.draw(WIDTH - MARGIN, BAND_MIDDLE - name.height / 2, DARK_INK, 1)}`,
  };
}

async function drawBand({ tile, headline, note, isFaded }: LinkPicture): Promise<string> {
  const logo = await drawLogo();
  const left = tile ? MARGIN + TILE + 28 : MARGIN;
  const width = logo.left - 28 - left;
  const [first, second] = [
    await typeset(headline, oneLine(width, 48, 700)),
    await typeset(note, oneLine(width, 34, 500)),
  ];
  const top = BAND_MIDDLE - (first.height + (note ? 6 : 0) + second.height) / 2;
  const corner = (x: number) => `a${CORNER} ${CORNER} 0 0 0 ${CORNER} ${x}`;
  const outline = `M0 ${COVER.height - CORNER}${corner(CORNER)}H${WIDTH - CORNER}${corner(-CORNER)}V${HEIGHT}H0z`;
  return [
    shape(outline, COLOURS.paper),
    tile ? await drawTile(tile) : '',
    first.draw(left, top, isFaded ? COLOURS.accent : DARK_INK),
    second.draw(left, top + first.height + 6, COLOURS.subtle),
    logo.svg,
  ].join('');
}

/** The first quality that gives a small enough file is taken. The last is low enough for a photo of pure noise. */
const QUALITIES = [92, 82, 70, 55, 40, 20];

export async function drawPicture({ picture, photo }: Order): Promise<Buffer> {
  const top = await drawTop(picture, photo !== undefined);
  const front = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${top.svg}${await drawBand(picture)}</svg>`;
  // A title that reads from the right takes the side of the cover's subject, so the drawing is mirrored.
  const back = photo
    ? sharp(photo).resize(COVER)
    : sharp(Buffer.from(drawCover(picture.cover, COVER))).flop(top.isRightToLeft);
  if (picture.isFaded) back.modulate({ saturation: 0.1 });
  const { data, info } = await back
    .flatten({ background: COLOURS.subtle })
    .extend({ bottom: HEIGHT - COVER.height })
    .composite([{ input: Buffer.from(front) }])
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (const quality of QUALITIES) {
    const chromaSubsampling = photo ? '4:2:0' : '4:4:4';
    const bytes = await sharp(data, { raw: info }).jpeg({ quality, chromaSubsampling }).toBuffer();
    if (bytes.length < MAX_PICTURE_BYTES) return bytes;
  }
  throw new Error('a link picture is too large at every quality');
}

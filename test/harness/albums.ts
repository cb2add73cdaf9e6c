import sharp from 'sharp';

/** A plain picture. Tests tell photos apart by their widths. */
export const plainPhoto = (width, height = 300, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();

/** Black and white frames in turn, each shown for `delay` milliseconds. */
export function animation({ frames = 2, side = 32, format = 'gif', delay = 200 } = {}) {
  const pixels = Buffer.concat(Array.from({ length: frames }, (_, at) => Buffer.alloc(side * side, at % 2 ? 255 : 0)));
  const raw = { width: side, height: side * frames, pageHeight: side, channels: 1 };
  return sharp(pixels, { raw })
    .toFormat(format, { delay: Array(frames).fill(delay), effort: 1 })
    .toBuffer();
}

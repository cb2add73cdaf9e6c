import type { Metadata } from 'sharp';

/** Shrinking keeps up to this many rows of the original in memory, and sets aside room for the smaller number. */
const ROWS_HELD = { least: 200, most: 2000 };

/** About how many bytes it takes to shrink an image. The factors come from measuring sharp 0.35 on each format. */
export function memoryToDecode({ format, width, height, channels, depth, isProgressive, chromaSubsampling }: Metadata) {
  const pixels = width * height;
  const pixelBytes = channels * (depth === 'uchar' ? 1 : 2);
  const rowsBytes = width * pixelBytes * Math.min(Math.max(height, ROWS_HELD.least), ROWS_HELD.most);
  switch (format) {
    case 'jpeg':
      // An ordinary JPEG is shrunk while it is read. A progressive one is first held whole, at two bytes a sample.
      return isProgressive ? pixels * 2 * (chromaSubsampling === '4:2:0' ? 1.5 : channels) : 0;
    case 'png':
      return rowsBytes + (isProgressive ? pixels * pixelBytes : 0);
    case 'heif':
      return pixels * pixelBytes * 4;
    default:
      // GIF and WebP may be unpacked whole, at four bytes a pixel and some more for their own tables.
      return pixels * 5;
  }
}

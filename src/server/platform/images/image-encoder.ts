// Runs as a process of its own, for one image. Its standard input is the upload, and its argument is the shape.
import { buffer } from 'node:stream/consumers';
import sharp, { type Metadata } from 'sharp';
import { MAX_DECODING_BYTES, MAX_IMAGE_PIXELS } from '#contract/limits.ts';
import { memoryToDecode } from './decoding-memory.ts';
import type { Outcome, Shape } from './reencode.ts';

const SHAPES = {
  photo: { width: 1600, height: 1600, fit: 'inside', withoutEnlargement: true },
  portrait: { width: 320, height: 320, fit: 'cover' },
} as const;

/** The formats that we accept. SVG is left out because it is a document, and so are the rarer formats. */
const DECODERS = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`);

async function encode(upload: Buffer, shape: Shape): Promise<Outcome> {
  const original = sharp(upload, { limitInputPixels: false, autoOrient: true, failOn: 'error' });
  const refusal = judge(await original.metadata());
  if (refusal) return refusal;
  const { data, info } = await original.resize(SHAPES[shape]).webp({ effort: 2 }).toBuffer({ resolveWithObject: true });
  return { bytes: data, size: data.length, width: info.width, height: info.height };
}

/** Judges by the file's header alone, because a small file can unpack into hundreds of megabytes. */
function judge(header: Metadata): Outcome | undefined {
  const pixels = header.width * header.height;
  if (pixels > MAX_IMAGE_PIXELS) return { refusal: 'too_many_pixels', limit: MAX_IMAGE_PIXELS / 1e6 };
  const partThatFits = MAX_DECODING_BYTES / memoryToDecode(header);
  if (partThatFits >= 1) return undefined;
  return { refusal: 'image_too_heavy', limit: Math.floor((pixels * partThatFits) / 1e5) / 10 };
}

sharp.cache(false);
// More threads would each hold their own rows of the image, and would take the cores that requests need.
sharp.concurrency(1);
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: DECODERS });
const outcome = await encode(await buffer(process.stdin), process.argv[2] as Shape).catch(
  (): Outcome => ({ refusal: 'bad_image' }),
);
process.send?.(outcome, () => process.disconnect());

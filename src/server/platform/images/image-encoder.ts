// Runs as a process of its own, for one image. Its standard input is the upload, and its argument is the shape.
import { buffer } from 'node:stream/consumers';
import sharp, { type Metadata, type ResizeOptions } from 'sharp';
import { MAX_ANIMATION_FRAMES, MAX_ANIMATION_PIXELS, MAX_DECODING_BYTES, MAX_IMAGE_PIXELS } from '#contract/limits.ts';
import { memoryToDecode } from './decoding-memory.ts';
import type { Encoded, Outcome, Shape } from './reencode.ts';

const SIZES = {
  photo: { width: 1600, height: 1600, fit: 'inside', withoutEnlargement: true },
  portrait: { width: 320, height: 320, fit: 'cover' },
  animation: { width: 720, height: 720, fit: 'inside', withoutEnlargement: true },
  // Tiles crop a preview, so it is its shorter side that has to be long enough.
  preview: { width: 540, height: 540, fit: 'outside', withoutEnlargement: true },
} satisfies Record<string, ResizeOptions>;

/** The formats that we accept. SVG is left out because it is a document, and so are the rarer formats. */
const DECODERS = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`);

const READING = { limitInputPixels: false, autoOrient: true, failOn: 'error' } as const;

/** The pages of an AVIF are separate pictures, and not frames. */
const framesIn = ({ format, pages = 1 }: Metadata) => (format === 'gif' || format === 'webp' ? pages : 1);

async function encode(upload: Buffer, shape: Shape): Promise<Outcome> {
  const header = await sharp(upload, READING).metadata();
  const animated = shape === 'photo' && framesIn(header) > 1;
  const refusal = judge(header) ?? (animated ? judgeAnimation(header) : undefined);
  if (refusal) return refusal;
  const bytes = await sharp(upload, { ...READING, animated })
    .resize(SIZES[animated ? 'animation' : shape])
    .webp({ effort: animated ? 0 : 2 })
    .toBuffer();
  const made = await sharp(bytes).metadata();
  const preview = shape === 'photo' ? await makePreview(bytes, framesIn(made) > 1) : undefined;
  return { bytes, width: made.width, height: made.height, preview };
}

/** An animation's preview is its first frame at full size, because it stands in for the animation when that is stopped. */
async function makePreview(image: Buffer, isOfAnimation: boolean): Promise<Encoded['preview']> {
  const smaller = sharp(image).resize(SIZES[isOfAnimation ? 'animation' : 'preview']);
  return { isOfAnimation, bytes: await smaller.webp({ effort: 2, quality: 72 }).toBuffer() };
}

/** Judges by the file's header alone, because a small file can unpack into hundreds of megabytes. */
function judge(header: Metadata): Outcome | undefined {
  const pixels = header.width * header.height;
  if (pixels > MAX_IMAGE_PIXELS) return { refusal: 'too_many_pixels', limit: MAX_IMAGE_PIXELS / 1e6 };
  const partThatFits = MAX_DECODING_BYTES / memoryToDecode(header);
  if (partThatFits >= 1) return undefined;
  return { refusal: 'image_too_heavy', limit: Math.floor((pixels * partThatFits) / 1e5) / 10 };
}

function judgeAnimation(header: Metadata): Outcome | undefined {
  const limit = Math.min(MAX_ANIMATION_FRAMES, Math.floor(MAX_ANIMATION_PIXELS / (header.width * header.height)));
  return framesIn(header) > limit ? { refusal: 'animation_too_long', limit } : undefined;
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

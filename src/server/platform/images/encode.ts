import type { Metadata } from 'sharp';
import { MAX_DECODING_BYTES, MAX_IMAGE_PIXELS } from '#contract/limits.ts';
import { ApiError } from '../http/api-error.ts';
import { memoryToDecode } from './decoding-memory.ts';

export const SHAPES = {
  photo: { width: 1600, height: 1600, fit: 'inside', withoutEnlargement: true },
  portrait: { width: 320, height: 320, fit: 'cover' },
} as const;

/** The formats that we accept. SVG is left out because it is a document, and so are the rarer formats. */
const DECODERS = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`);

async function loadSharp() {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: DECODERS });
  return sharp;
}

/**
 * Keeps only the pixels, turned upright. The place, the date and anything else hidden in the file are dropped. The
 * router handles one upload at a time, which bounds memory and leaves a core free for requests.
 */
export async function reencode(upload: Buffer, shape: keyof typeof SHAPES) {
  const sharp = await loadSharp();
  const original = () => sharp(upload, { limitInputPixels: false, autoOrient: true, failOn: 'error' });
  try {
    refuseIfTooHeavy(await original().metadata());
    const { data, info } = await original()
      .resize(SHAPES[shape])
      .webp({ effort: 2 })
      .toBuffer({ resolveWithObject: true });
    return { bytes: data, size: data.length, width: info.width, height: info.height };
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError('bad_image');
  }
}

/** Judges by the file's header alone, because a small file can unpack into hundreds of megabytes. */
function refuseIfTooHeavy(header: Metadata): void {
  const pixels = header.width * header.height;
  if (pixels > MAX_IMAGE_PIXELS) throw new ApiError('too_many_pixels', { limit: MAX_IMAGE_PIXELS / 1e6 });
  const partThatFits = MAX_DECODING_BYTES / memoryToDecode(header);
  if (partThatFits < 1)
    throw new ApiError('image_too_heavy', { limit: Math.floor((pixels * partThatFits) / 1e5) / 10 });
}

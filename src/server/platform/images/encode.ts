import pLimit from 'p-limit';
import { MAX_IMAGE_PIXELS } from '#contract/limits.ts';
import { ApiError } from '../http/api-error.ts';

export const SHAPES = {
  photo: { width: 1600, height: 1600, fit: 'inside', withoutEnlargement: true },
  portrait: { width: 320, height: 320, fit: 'cover' },
} as const;

/** The formats that we accept. SVG is left out because it is a document, and so are the rarer formats. */
const DECODERS = ['Jpeg', 'Png', 'Webp', 'Nsgif', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`);

/** Encoding one image at a time bounds memory, and leaves a core free for requests. */
const inTurn = pLimit(1);

async function loadSharp() {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: DECODERS });
  return sharp;
}

/** Keeps only the pixels, turned upright. The place, the date and anything else hidden in the file are dropped. */
export function reencode(upload: Buffer, shape: keyof typeof SHAPES) {
  return inTurn(async () => {
    const sharp = await loadSharp();
    try {
      const original = sharp(upload, { limitInputPixels: MAX_IMAGE_PIXELS, autoOrient: true, failOn: 'error' });
      const { data, info } = await original
        .resize(SHAPES[shape])
        .webp({ effort: 2 })
        .toBuffer({ resolveWithObject: true });
      return { bytes: data, size: data.length, width: info.width, height: info.height };
    } catch (error) {
      const isHuge = error instanceof Error && error.message.includes('pixel limit');
      throw isHuge ? new ApiError('too_many_pixels', { limit: MAX_IMAGE_PIXELS / 1e6 }) : new ApiError('bad_image');
    }
  });
}

import type { Context } from '../context.ts';
import { ApiError } from '../http/api-error.ts';
import { runImageProcess } from './image-process.ts';

export type Shape = 'photo' | 'portrait';

export interface Encoded {
  bytes: Buffer;
  width: number;
  height: number;
  /** A portrait is small already, and has none. */
  preview?: { bytes: Buffer; isOfAnimation: boolean };
}

type Refusal = 'bad_image' | 'too_many_pixels' | 'image_too_heavy' | 'animation_too_long';

export type Outcome = Encoded | { refusal: Refusal; limit?: number };

/** Keeps only the pixels, turned upright. The place, the date and anything else hidden in the file are dropped. */
export async function reencode(ctx: Context, upload: Buffer, shape: Shape): Promise<Encoded> {
  const { outcome, signal } = await runImageProcess<Outcome>(ctx, 'image-encoder', upload, [shape]);
  if (!outcome) ctx.log.warn({ signal }, 'the image encoder was ended before it had finished');
  // A signal that stops the server reaches this process too. The image is then not at fault, and can be sent again.
  if (!outcome) throw new ApiError(['SIGINT', 'SIGTERM', 'SIGHUP'].includes(signal) ? 'not_ready' : 'bad_image');
  if ('refusal' in outcome) throw new ApiError(outcome.refusal, { limit: outcome.limit });
  return outcome;
}

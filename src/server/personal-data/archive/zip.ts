import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { Context } from '#server/platform/context.ts';
import { giveWay } from '#server/platform/fairness/give-way.ts';

/** Text comes in pieces and is compressed. A photo comes whole, and is compressed already. */
export type ArchivedFile = { name: string } & ({ text: AsyncIterable<string> } | { bytes: Uint8Array });

/** This much is compressed in about a millisecond. */
const SLICE_BYTES = 16 * 1024;

async function* slicesOf(file: ArchivedFile): AsyncIterable<Uint8Array> {
  for await (const piece of 'text' in file ? file.text : [file.bytes]) {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
  }
}

/** Asks for more of the files only when the caller has taken what was written. A zip's index comes last, so a broken download does not open. */
export async function* writeZip(ctx: Context, files: AsyncIterable<ArchivedFile>, modifiedAt: Date) {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  for await (const file of files) {
    const entry = 'text' in file ? new ZipDeflate(file.name, { level: 3 }) : new ZipPassThrough(file.name);
    entry.mtime = modifiedAt;
    zip.add(entry);
    for await (const slice of slicesOf(file)) {
      await giveWay(ctx);
      entry.push(slice);
      yield* written.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* written;
}

const SIGNATURE_BYTES = 8;
/** A PNG chunk's length, name and checksum. */
const CHUNK_FRAME_BYTES = 12;

const nameAt = (file: ArrayBuffer, start: number) =>
  String.fromCharCode(...new Uint8Array(file.slice(start, start + 4)));

/** An animated PNG announces its frames in a chunk that comes before its pixels. */
function isAnimatedPng(file: ArrayBuffer): boolean {
  const numbers = new DataView(file);
  for (
    let at = SIGNATURE_BYTES;
    at + CHUNK_FRAME_BYTES <= file.byteLength;
    at += CHUNK_FRAME_BYTES + numbers.getUint32(at)
  ) {
    const name = nameAt(file, at + 4);
    if (name === 'IDAT') return false;
    if (name === 'acTL') return at + CHUNK_FRAME_BYTES < file.byteLength && numbers.getUint32(at + 8) > 1;
  }
  return false;
}

/** An animated AVIF lists the brand "avis" in its first box. */
function isAnimatedAvif(file: ArrayBuffer): boolean {
  const end = Math.min(new DataView(file).getUint32(0), file.byteLength);
  for (let at = SIGNATURE_BYTES; at < end; at += 4) if (nameAt(file, at) === 'avis') return true;
  return false;
}

/** Whether an image is an animation of which the server can read only the first frame. */
export function losesMotion(file: ArrayBuffer): boolean {
  if (nameAt(file, 0) === '\x89PNG') return isAnimatedPng(file);
  return nameAt(file, 4) === 'ftyp' && isAnimatedAvif(file);
}

/** This leaves the closest zoom as many pixels as the server keeps. */
const MAX_SHORT_SIDE = 1600;
/** With the limit above, a panorama stays under the 16 megapixels that iOS allows a canvas. */
const MAX_LONG_SIDE = 8192;

export function drawingOn(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const drawing = canvas.getContext('2d');
  if (!drawing) throw new Error('The browser has no memory left for a canvas');
  drawing.imageSmoothingQuality = 'high';
  return drawing;
}

/**
 * Gives a smaller copy of a photo, which is quick to redraw. It fails if the browser can't read the file.
 * An image element does the reading, because every browser turns one upright by its EXIF orientation.
 */
export async function openPhoto(file: Blob): Promise<HTMLCanvasElement> {
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) });
    });
    // This keeps the page responsive. Chromium may refuse it for a huge photo, which it can still draw.
    await image.decode().catch(() => undefined);
    const sides = [image.naturalWidth, image.naturalHeight];
    if (sides.includes(0)) throw new Error('The image has no size');
    const scale = Math.min(1, MAX_SHORT_SIDE / Math.min(...sides), MAX_LONG_SIDE / Math.max(...sides));
    const copy = document.createElement('canvas');
    copy.width = Math.ceil(image.naturalWidth * scale);
    copy.height = Math.ceil(image.naturalHeight * scale);
    drawingOn(copy).drawImage(image, 0, 0, copy.width, copy.height);
    return copy;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

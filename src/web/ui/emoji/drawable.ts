import type { EmojiEntry } from '#core/emoji/emoji.ts';

const SIZE = 16;

/** A font that lacks an emoji draws a box in the text's colour, here black, or else draws its parts side by side. */
function canDraw(canvas: CanvasRenderingContext2D, emoji: string): boolean {
  canvas.clearRect(0, 0, SIZE, SIZE);
  canvas.fillText(emoji, 0, 0);
  const hasColour = canvas.getImageData(0, 0, SIZE, SIZE).data.some((value, index) => index % 4 < 3 && value > 0);
  return hasColour && canvas.measureText(emoji).width < 1.5 * canvas.measureText('😀').width;
}

/** Leaves out the emoji that are too new for this device's font. If that can't be told, it keeps them all. */
export function keepDrawable(entries: EmojiEntry[]): EmojiEntry[] {
  const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!canvas) return entries;
  Object.assign(canvas, { font: `${SIZE}px sans-serif`, textBaseline: 'top' });
  // Windows draws no flag, so a flag says nothing about its version.
  const samples = new Map(
    entries.filter(({ group }) => group !== 'flags').map(({ version, emoji }) => [version, emoji]),
  );
  const drawn = [...samples].filter(([, emoji]) => canDraw(canvas, emoji)).map(([version]) => version);
  const newest = Math.max(...drawn);
  return drawn.length > 0 ? entries.filter(({ version }) => version <= newest) : entries;
}

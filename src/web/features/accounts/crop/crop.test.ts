import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adjust, squareOf, wholeOf } from './crop.ts';

const PHOTO = { width: 400, height: 300 };

test('a crop starts as the largest square in the middle, and moves by its own side', () => {
  expect(squareOf(PHOTO, wholeOf(PHOTO))).toEqual({ left: 50, top: 0, side: 300 });
  const moved = adjust(PHOTO, wholeOf(PHOTO), { scale: 3, right: 1, down: -0.5 });
  expect(squareOf(PHOTO, moved)).toEqual({ left: 250, top: 50, side: 100 });
});

test('no series of moves and zooms takes the square out of the image', () => {
  const [length, move] = [fc.integer({ min: 1, max: 8000 }), fc.double({ min: -9, max: 9, noNaN: true })];
  const adjustment = fc.record({ right: move, down: move, scale: fc.double({ min: 0.01, max: 20, noNaN: true }) });
  fc.assert(
    fc.property(fc.record({ width: length, height: length }), fc.array(adjustment), (image, adjustments) => {
      const crop = adjustments.reduce((before, one) => adjust(image, before, one), wholeOf(image));
      const { left, top, side } = squareOf(image, crop);
      expect(Math.min(left, top, image.width - left - side, image.height - top - side)).toBeGreaterThan(-1e-6);
    }),
  );
});

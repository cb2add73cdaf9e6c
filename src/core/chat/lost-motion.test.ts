import { expect, test } from 'vitest';
import { losesMotion } from './lost-motion.ts';

const number = (value: number) => `\0\0\0${String.fromCharCode(value)}`;
const chunk = (name: string, data: string) => `${number(data.length)}${name}${data}sum.`;
const png = (...chunks: string[]) => `\x89PNG\r\n\x1a\n${chunk('IHDR', 'x'.repeat(13))}${chunks.join('')}`;
const frames = (count: number) => chunk('acTL', number(count) + number(0));
const avif = (brands: string) => `${number(8 + brands.length)}ftyp${brands}`;

test.each([
  ['an animated PNG', png(chunk('iCCP', 'IDAT'), frames(2), chunk('IDAT', '')), true],
  ['a PNG of one frame', png(frames(1), chunk('IDAT', '')), false],
  ['a PNG that only talks of frames', png(chunk('tEXt', frames(2)), chunk('IDAT', ''), frames(2)), false],
  ['a PNG that is cut short', png(`${number(8)}acTL\0`), false],
  ['an animated AVIF', avif('avis\0\0\0\0avifmsf1'), true],
  ['an AVIF with a still and an animation', avif('avif\0\0\0\0mif1avis'), true],
  ['a still AVIF', `${avif('avif\0\0\0\0mif1')}avis`, false],
  ['a GIF, which is kept moving', 'GIF89a\x01\0\x01\0', false],
  ['an empty file', '', false],
])('whether %s loses its motion', (_, bytes, expected) => {
  expect(losesMotion(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)).buffer)).toBe(expected);
});

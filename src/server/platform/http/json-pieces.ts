import type { z } from 'zod';
import { giveWay } from '../fairness/give-way.ts';
import { encoderOf } from './encode.ts';

/** A value with this many parts takes about a millisecond to write. */
const PARTS_AT_ONCE = 2000;
const PIECE_LENGTH = 64 * 1024;

/** Writes a reply as JSON: a small one at once, and a large one in pieces, with other requests served in between. */
export function writeJson(schema: z.core.$ZodType, value: unknown): string | AsyncIterable<string> {
  return countParts(value) <= PARTS_AT_ONCE ? writeWhole(schema, value) : inPieces(write(schema, value));
}

const writeWhole = (schema: z.core.$ZodType, value: unknown) => JSON.stringify(encoderOf(schema)(value));

/** It stops counting soon after `most`, so a huge value costs no more than a large one. */
function countParts(value: unknown, most = PARTS_AT_ONCE): number {
  if (typeof value !== 'object' || value === null) return 1;
  let count = 1;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    count += countParts(part, most - count);
    if (count > most) break;
  }
  return count;
}

function* write(schema: z.core.$ZodType, value: unknown): Generator<string> {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (countParts(value) <= PARTS_AT_ONCE) yield writeWhole(schema, value);
  else if (def.type === 'nullable' || def.type === 'optional') yield* write(def.innerType, value);
  else if (def.type === 'array') yield* writeList(def.element, value as unknown[]);
  else if (def.type === 'object' && !def.catchall) yield* writeObject(def.shape, value as Record<string, unknown>);
  else yield writeWhole(schema, value);
}

function* writeList(item: z.core.$ZodType, list: unknown[]): Generator<string> {
  for (const [index, one] of list.entries()) {
    yield index === 0 ? '[' : ',';
    yield* write(item, one);
  }
  yield ']';
}

function* writeObject(shape: z.core.$ZodShape, value: Record<string, unknown>): Generator<string> {
  yield '{';
  for (const [index, [name, field]] of Object.entries(shape)
    .filter(([name]) => value[name] !== undefined)
    .entries()) {
    yield `${index === 0 ? '' : ','}${JSON.stringify(name)}:`;
    yield* write(field, value[name]);
  }
  yield '}';
}

async function* inPieces(texts: Iterable<string>): AsyncGenerator<string> {
  let piece = '';
  for (const text of texts) {
    piece += text;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
    await giveWay();
  }
  yield piece;
}

// Runs as a process of its own, for one picture. Its standard input is the order.
import { buffer } from 'node:stream/consumers';
import { deserialize } from 'node:v8';
import sharp from 'sharp';
import { drawPicture } from './layout.ts';

sharp.cache(false);
sharp.concurrency(1);
const bytes = await drawPicture(deserialize(await buffer(process.stdin)));
process.send?.(bytes, () => process.disconnect());

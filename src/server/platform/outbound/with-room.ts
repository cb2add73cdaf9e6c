import type { Context } from '../context.ts';
import { perApp } from '../per-app.ts';
import { createRooms } from './room.ts';

const roomsOf = perApp(() => createRooms());

/**
 * Runs work that downloads for an account, within the node's memory for downloads. The work must make one request at a
 * time, and be done with the bytes of each reply before it makes the next.
 */
export async function withRoom<T>(ctx: Context, userId: string, work: (ctx: Context) => Promise<T>): Promise<T> {
  const room = roomsOf(ctx)(userId);
  const outbound = { ...ctx.outbound };
  outbound.send = (request) => {
    room.clear();
    return ctx.outbound.send({ ...request, room });
  };
  try {
    return await work({ ...ctx, outbound });
  } finally {
    room.clear();
  }
}

import { randomUUID } from 'node:crypto';
import type { Context } from '../context.ts';

/** A new row's id. The same `clientId` always gives the same id, so the primary key rejects a retry's second row. */
export function newId(ctx: Context, userId: string, clientId: string | undefined): string {
  return clientId ? ctx.vault.digest(`id ${userId} ${clientId}`).slice(0, 24) : randomUUID();
}

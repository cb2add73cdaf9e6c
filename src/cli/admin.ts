import { parseArgs } from 'node:util';
import { accessAnyAccount } from '#server/features/accounts/access.ts';
import { changeStanding } from '#server/features/accounts/actions.ts';
import { makeResetLink } from '#server/features/accounts/link-actions.ts';
import { MIGRATIONS } from '#server/migrations/in-order.ts';
import type { Context } from '#server/platform/context.ts';
import { upgrade } from '#server/platform/db/migrate.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { withData } from './with-data.ts';

export const usage = `Usage: bientot admin grant EMAIL
       bientot admin reset-link EMAIL

Makes an account an admin, lifting any suspension, or prints a link that resets its password
once, within a day, and replaces the last such link. The link's address is PUBLIC_URL.
Both use the settings of "bientot serve", and work beside a running server.`;

const ACTIONS = new Map<string, (ctx: Context, user: UserRow) => Promise<string>>([
  [
    'grant',
    async (ctx, { id }) =>
      `${(await changeStanding(ctx, id, { isAdmin: true, isSuspended: false })).email} is an admin.`,
  ],
  ['reset-link', makeResetLink],
]);

export async function run(args: string[]): Promise<void> {
  const [name = '', email, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  const action = ACTIONS.get(name);
  if (!action || !email || extra.length > 0) throw new Error('give "grant EMAIL" or "reset-link EMAIL"');
  await withData(async (ctx) => {
    await upgrade(ctx, MIGRATIONS);
    const user = await accessAnyAccount(ctx, 'email', email.trim().toLowerCase()).catch((error: unknown) => {
      throw error instanceof ApiError ? new Error(`no account has the address ${email}`) : error;
    });
    console.log(await action(ctx, user));
  });
}

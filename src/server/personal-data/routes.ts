import { privacy } from '#contract/accounts/privacy.ts';
import { signOut } from '#server/features/accounts/session-actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { eraseUser } from './erase.ts';
import { countPersonalData, exportPersonalData, toFile } from './export.ts';

export function mountPersonalData(ctx: Context, route: Router): void {
  route(privacy.countData, ({ user }) => countPersonalData(ctx, user));

  route(privacy.exportData, async ({ user }) => ({
    name: 'bientot.json',
    bytes: toFile(await exportPersonalData(ctx, user)),
  }));

  route(privacy.deleteAccount, async ({ user, reply }) => {
    await eraseUser(ctx, user);
    await signOut(ctx, reply);
  });
}

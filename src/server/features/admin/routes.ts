import { admin } from '#contract/admin/admin.ts';
import { accessAnyAccount, isInviteOnly, namePeople } from '#server/features/accounts/access.ts';
import { presentSelf } from '#server/features/accounts/present.ts';
import { accessAllFeedback, accessFeedback, accessReports } from '#server/features/feedback/access.ts';
import { reviewFeedback, reviewReport } from '#server/features/feedback/actions.ts';
import { presentFeedback } from '#server/features/feedback/present.ts';
import type { Context } from '#server/platform/context.ts';
import { toPage } from '#server/platform/db/page.ts';
import type { Router } from '#server/platform/http/router.ts';
import { changeAccount, changeSettings, claimAdmin, handOutResetLink } from './actions.ts';
import { presentAccount, presentReport } from './present.ts';
import { searchAccounts } from './queries.ts';
import { readHealth, readUsage } from './usage.ts';

export function mountAdmin(ctx: Context, route: Router): void {
  route(admin.claim, async ({ user, body }) => presentSelf(await claimAdmin(ctx, user, body.token)));

  route(admin.usage, () => readUsage(ctx));

  route(admin.health, ({ language }) => readHealth(ctx, language));

  route(admin.getSettings, async () => ({
    signUp: (await isInviteOnly(ctx)) ? ('invite_only' as const) : ('open' as const),
  }));

  route(admin.updateSettings, ({ user, body }) => changeSettings(ctx, user, body));

  route(admin.listUsers, async ({ query }) =>
    toPage(await searchAccounts(ctx.db, query.q, query.offset), presentAccount),
  );

  route(admin.updateUser, async ({ user, params, body }) =>
    presentAccount(await changeAccount(ctx, user, await accessAnyAccount(ctx, 'id', params.id), body)),
  );

  route(admin.makeResetLink, async ({ user, params }) => ({
    url: await handOutResetLink(ctx, user, await accessAnyAccount(ctx, 'id', params.id)),
  }));

  route(admin.listFeedback, async ({ query }) => {
    const rows = await accessAllFeedback(ctx, query);
    const personOf = await namePeople(
      ctx,
      rows.map(({ userId }) => userId),
    );
    return toPage(rows, (row) => ({ ...presentFeedback(row), author: personOf(row.userId) }));
  });

  route(admin.reviewFeedback, async ({ user, params, body }) =>
    reviewFeedback(ctx, await accessFeedback(ctx, user, params.id), body),
  );

  route(admin.listReports, async ({ query }) => {
    const rows = await accessReports(ctx, query);
    const personOf = await namePeople(
      ctx,
      rows.flatMap(({ userId, reportedId }) => [userId, reportedId ?? '']),
    );
    return toPage(rows, (row) => presentReport(row, personOf));
  });

  route(admin.reviewReport, ({ params, body }) => reviewReport(ctx, params.id, body.status));
}

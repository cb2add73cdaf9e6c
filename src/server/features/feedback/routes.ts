import { feedback } from '#contract/feedback/feedback.ts';
import { accessPerson } from '#server/features/accounts/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { serveImage } from '#server/platform/images/store.ts';
import { accessFeedback } from './access.ts';
import { fileReport, sendFeedback } from './actions.ts';
import { presentFeedback } from './present.ts';
import { listFeedbackOf } from './queries.ts';

export function mountFeedback(ctx: Context, route: Router): void {
  route(feedback.send, async ({ user, body }) => presentFeedback(await sendFeedback(ctx, user, body)));

  route(feedback.listMine, async ({ user }) => (await listFeedbackOf(ctx.db, user.id)).map(presentFeedback));

  route(feedback.image, async ({ user, params }) =>
    serveImage(ctx, (await accessFeedback(ctx, user, params.id)).imageId),
  );

  route(feedback.report, async ({ user, body }) => fileReport(ctx, user, await accessPerson(ctx, body), body));
}

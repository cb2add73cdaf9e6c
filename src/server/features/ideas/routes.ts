import { ideas } from '#contract/ideas/ideas.ts';
import type { Context } from '#server/platform/context.ts';
import { fromJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { orNotFound } from '#server/platform/http/api-error.ts';
import type { Router } from '#server/platform/http/router.ts';
import { serveImage } from '#server/platform/images/store.ts';
import { accessIdea, accessIdeas } from './access.ts';
import { createIdea, removeIdea, updateIdea } from './actions.ts';
import { claimIdeaItem, setInterest } from './interest-actions.ts';
import { presentMatches } from './matches.ts';
import { presentIdeas } from './present.ts';

export function mountIdeas(ctx: Context, route: Router): void {
  const show = async (user: UserRow, id: string) =>
    orNotFound((await presentIdeas(ctx, user, [[await accessIdea(ctx, user, id)]]))[0]);

  route(ideas.list, ({ user }) => presentIdeas(ctx, user, accessIdeas(ctx, user, 'all')));

  route(ideas.matches, ({ user }) => presentMatches(ctx, user));

  route(ideas.get, ({ user, params }) => show(user, params.id));

  route(ideas.photo, async ({ user, params }) => {
    const { photo } = (await accessIdea(ctx, user, params.id)).row;
    return serveImage(ctx, photo && fromJson(photo).id);
  });

  route(ideas.create, async ({ user, body }) => show(user, await createIdea(ctx, user, body)));

  route(ideas.update, async ({ user, params, body }) => {
    await updateIdea(ctx, await accessIdea(ctx, user, params.id), body);
    return show(user, params.id);
  });

  route(ideas.remove, async ({ user, params }) => removeIdea(ctx, await accessIdea(ctx, user, params.id)));

  route(ideas.setInterest, async ({ user, params, body }) => {
    await setInterest(ctx, await accessIdea(ctx, user, params.id), body.interest);
    return show(user, params.id);
  });

  route(ideas.claim, async ({ user, params, body }) => {
    await claimIdeaItem(ctx, await accessIdea(ctx, user, params.id), body);
    return show(user, params.id);
  });
}

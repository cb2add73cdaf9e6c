import { groups } from '#contract/groups/groups.ts';
import { accessChosenFriends } from '#server/features/friends/access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Router } from '#server/platform/http/router.ts';
import { accessGroup } from './access.ts';
import { addMembers, deleteGroup, removeMember, renameGroup } from './actions.ts';

/** Chat mounts the routes that list and create groups, because their replies are conversations with messages. */
export function mountGroups(ctx: Context, route: Router): void {
  route(groups.renameGroup, async ({ user, params, body }) =>
    renameGroup(ctx, await accessGroup(ctx, user, params.id), body),
  );

  route(groups.deleteGroup, async ({ user, params }) => deleteGroup(ctx, await accessGroup(ctx, user, params.id)));

  route(groups.addMembers, async ({ user, params, body }) => {
    const membership = await accessGroup(ctx, user, params.id);
    await addMembers(ctx, membership, await accessChosenFriends(ctx, user, body.memberIds, 'memberIds'));
  });

  route(groups.removeMember, async ({ user, params }) =>
    removeMember(ctx, await accessGroup(ctx, user, params.id), params.userId),
  );
}

import type { ideas } from '#contract/ideas/ideas.ts';
import type { Body } from '#contract/route.ts';
import type { Instant } from '#core/time/instant.ts';
import { checkUntil } from '#server/features/availability/mark-actions.ts';
import { accessChosenFriends } from '#server/features/friends/access.ts';
import { accessGroup } from '#server/features/groups/access.ts';
import type { Context } from '#server/platform/context.ts';
import { withFlags } from '#server/platform/db/flag.ts';
import { fromJson, toJson } from '#server/platform/db/json.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError, InvalidInput } from '#server/platform/http/api-error.ts';
import { attachImage, deleteImages } from '#server/platform/images/store.ts';
import { scheduleJob } from '#server/platform/jobs/queue.ts';
import { saveIdea } from './queries.ts';
import type { IdeaRow } from './rows.ts';

type Changes = Body<typeof ideas.update>;

export const EXPIRY_JOB = 'end open invitation';

/** Checks the idea as it would be with these changes, and saves it. */
export async function storeIdea(ctx: Context, author: UserRow, current: IdeaRow, changes: Changes): Promise<IdeaRow> {
  const { photoId, audience: _, audienceIds: __, groupId: ___, items, ...plain } = changes;
  const idea: IdeaRow = {
    ...current,
    ...withFlags(plain),
    ...(await chooseAudience(ctx, author, current, changes)),
    items: items ? toJson([...new Set(items)]) : current.items,
    reopenedAt: changes.isDone === false ? ctx.clock.now() : current.reopenedAt,
  };
  if (idea.minPeople > (idea.maxPeople ?? Infinity)) throw InvalidInput.of('maxPeople', 'group_reversed');
  if (changes.openUntil !== undefined) await planExpiry(ctx, idea.id, changes.openUntil);
  if (photoId !== undefined) idea.photo = await replacePhoto(ctx, current, photoId);
  await saveIdea(ctx.db, idea);
  return idea;
}

/** Naming friends or a group is enough to choose that audience. Otherwise the idea would go to a wider one by mistake. */
async function chooseAudience(ctx: Context, author: UserRow, current: IdeaRow, changes: Changes) {
  const { audienceIds = fromJson(current.audienceIds), groupId = current.groupId } = changes;
  const implied = changes.groupId ? 'group' : changes.audienceIds?.length ? 'chosen' : undefined;
  const audience = changes.audience ?? implied;
  if (!audience) return {};
  if (audience === 'chosen' && audienceIds.length === 0) throw InvalidInput.of('audienceIds', 'choose_audience');
  if (audience === 'group' && !groupId) throw InvalidInput.of('groupId', 'choose_audience');
  return {
    audience,
    audienceIds: toJson<string[]>(
      audience === 'chosen' ? await accessChosenFriends(ctx, author, audienceIds, 'audienceIds') : [],
    ),
    groupId: audience === 'group' ? (await accessGroup(ctx, author, groupId ?? '')).conversationId : null,
  };
}

function planExpiry(ctx: Context, id: string, until: Instant): Promise<void> {
  checkUntil(ctx.clock.now(), until, 'openUntil');
  return scheduleJob(ctx, EXPIRY_JOB, id, until);
}

async function replacePhoto(
  ctx: Context,
  { authorId, photo }: IdeaRow,
  photoId: string | null,
): Promise<IdeaRow['photo']> {
  const formerId = photo && fromJson(photo).id;
  if (photoId === formerId) return photo;
  await deleteImages(ctx, [formerId]);
  const attached = photoId && (await attachImage(ctx, authorId, photoId));
  if (photoId && !attached) throw new ApiError('not_found', { field: 'photoId' });
  return attached ? toJson(attached) : null;
}

import { MOST_FACES } from '#core/plans/limits.ts';
import { openPlacePollOf } from '#core/plans/place-poll.ts';
import { accountIdsOf } from '#core/plans/plan.ts';
import { countVoters } from '#core/questions/question.ts';
import { namePeople } from '#server/features/accounts/access.ts';
import { accessBlocks } from '#server/features/friends/block-access.ts';
import type { Context } from '#server/platform/context.ts';
import type { Respondent } from '../access.ts';
import { presentFace } from '../participants/present.ts';

/** A light reply names only a few voters of each choice. */
export async function presentPlacePoll(ctx: Context, caller: Respondent, isLight: boolean) {
  const { plan, me, user } = caller;
  const poll = openPlacePollOf(plan, ctx.clock.now());
  if (!poll) return undefined;
  const listed = poll.choices.map((choice) => {
    const ids = new Set(choice.voterIds);
    const others = plan.participants.filter((one) => one !== me && ids.has(one.id));
    return { ...choice, others: isLight ? others.slice(0, MOST_FACES) : others };
  });
  const personOf = await namePeople(ctx, new Set(accountIdsOf(listed.flatMap(({ others }) => others))));
  const blockedIds = user ? (await accessBlocks(ctx, user.id)).byMe : [];
  const blocked = plan.participants.filter(({ userId }) => userId && blockedIds.includes(userId));
  return {
    isMultiple: poll.isMultiple,
    voterCount: countVoters(poll),
    choices: listed.map(({ text, addedBy, voterIds, others }) => ({
      text,
      count: voterIds.length,
      isPicked: me !== undefined && voterIds.includes(me.id),
      isFromBlocked: blocked.some(({ id }) => id === addedBy),
      voters: others.map((one) => presentFace(caller, one, personOf)),
    })),
  };
}

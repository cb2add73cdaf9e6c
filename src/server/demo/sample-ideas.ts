import type { ideas } from '#contract/ideas/ideas.ts';
import type { Body } from '#contract/route.ts';
import { HOUR, roundUp } from '#core/time/instant.ts';
import { accessIdea } from '#server/features/ideas/access.ts';
import { createIdea } from '#server/features/ideas/actions.ts';
import { setInterest } from '#server/features/ideas/interest-actions.ts';
import type { Context } from '#server/platform/context.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { SampleUsers } from './sample-people.ts';

export async function seedIdeas(ctx: Context, { ana, ben, chloe, dev }: SampleUsers): Promise<void> {
  async function share(author: UserRow, idea: Body<typeof ideas.create>, ...fans: UserRow[]) {
    const id = await createIdea(ctx, author, idea);
    for (const fan of fans) await setInterest(ctx, await accessIdea(ctx, fan, id), 'want');
  }
  await share(ana, { category: 'films', title: 'The General (1926)', minutes: 75 }, ben, chloe);
  await share(chloe, {
    category: 'films',
    title: 'Le Voyage dans la Lune',
    minutes: 15,
    note: 'En couleurs, avec des crêpes.',
  });
  await share(chloe, { category: 'games', title: 'Tarot', minutes: 90, minPeople: 3, maxPeople: 5 }, ana, ben);
  await share(dev, { category: 'games', title: 'Carrom', minutes: 45, minPeople: 2, maxPeople: 4 });
  await share(
    ana,
    { category: 'diy', title: 'Paint the kitchen', minutes: 240, items: ['Ladder', 'Rollers', 'Dust sheets'] },
    chloe,
  );
  await share(ben, { category: 'others', outing: 'trip', title: 'A cabin by a lake' }, chloe);
  await share(chloe, {
    category: 'others',
    title: 'Je lis au soleil',
    place: 'Jardin des Plantes',
    openUntil: roundUp(ctx.clock.now() + 3 * HOUR, HOUR),
  });
}

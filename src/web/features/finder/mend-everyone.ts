import type { PersonAvailability } from '#contract/availability/availability.ts';
import type { Topic } from '#contract/topics.ts';
import type { Reply } from '#web/lib/api/client.ts';

type Everyone = Reply<'GET /api/availability'>;

/**
 * Reads again only the people whose time has changed. Otherwise one mark among 400 friends would make 400 pages read 400
 * people each. Gives undefined if the list itself may have changed, and must be read whole.
 */
export async function mendEveryone(
  shown: Everyone | undefined,
  causes: Topic[] | undefined,
  readOne: (userId: string) => Promise<PersonAvailability>,
): Promise<Everyone | undefined> {
  const isOfSomeoneShown = ({ kind, id }: Topic) =>
    kind === 'availability' && shown?.people.some(({ userId }) => userId === id);
  if (!shown || !causes?.every(isOfSomeoneShown)) return undefined;
  const people = shown.people.map(async (person) => {
    if (!causes.some(({ id }) => id === person.userId)) return person;
    const { slots: _, ...fresh } = await readOne(person.userId);
    return { userId: person.userId, ...fresh };
  });
  // Someone who has just stopped sharing is refused, and the whole list then leaves them out.
  return Promise.all(people).then(
    (people) => ({ people }),
    () => undefined,
  );
}

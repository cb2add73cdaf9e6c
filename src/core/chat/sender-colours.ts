export const SENDER_COLOURS = 8;

const preferredBy = (id: string) => [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % SENDER_COLOURS;

/**
 * Gives each person a colour, from 0 to 7. In joining order, each member takes the colour that their id prefers, or else
 * the next free one. So the first eight all differ, a newcomer changes nobody's, and a person mostly keeps theirs from group to group.
 */
export function dealColours(memberIds: string[]): (id: string) => number {
  const colours = new Map<string, number>();
  const taken = new Set<number>();
  for (const id of memberIds) {
    if (taken.size === SENDER_COLOURS) taken.clear();
    let colour = preferredBy(id);
    while (taken.has(colour)) colour = (colour + 1) % SENDER_COLOURS;
    taken.add(colour);
    colours.set(id, colour);
  }
  return (id) => colours.get(id) ?? preferredBy(id);
}

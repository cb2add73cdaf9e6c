export interface Sized {
  minutes: number;
  minPeople: number;
  maxPeople: number | null;
}

export interface Rated {
  interests: { person: { id: string }; interest: 'want' | 'seen' | 'veto' }[];
}

/** Answers "What can we five play in 90 minutes?" A number that is left out rules out no game. */
export function playable<Game extends Sized>(games: Game[], table: { players?: number; minutes?: number }): Game[] {
  const { players, minutes = Infinity } = table;
  const seats = ({ minPeople, maxPeople }: Game) =>
    players === undefined || (minPeople <= players && players <= (maxPeople ?? Infinity));
  return games.filter((game) => game.minutes <= minutes && seats(game));
}

export function idsWho(interest: 'want' | 'seen' | 'veto', { interests }: Rated): string[] {
  return interests.flatMap((one) => (one.interest === interest ? one.person.id : []));
}

/** The films that some of these people want and none of them vetoed, the most wanted first. */
export function watchable<Film extends Rated>(films: Film[], viewerIds: string[]): Film[] {
  const count = (interest: 'want' | 'veto', film: Film) =>
    idsWho(interest, film).filter((id) => viewerIds.includes(id)).length;
  return films
    .filter((film) => count('veto', film) === 0 && count('want', film) > 0)
    .sort((a, b) => count('want', b) - count('want', a));
}

export function isWantedByAll(film: Rated, viewerIds: string[]): boolean {
  return viewerIds.every((id) => idsWho('want', film).includes(id));
}

/** A project's `minPeople` includes its author, who does not count as a helper. */
export function helpersOf(project: Rated & Pick<Sized, 'minPeople'> & { author: { id: string } }) {
  return {
    needed: project.minPeople - 1,
    found: idsWho('want', project).filter((id) => id !== project.author.id).length,
  };
}

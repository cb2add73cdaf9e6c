import type { catalog } from './en/catalog.ts';
import type { conflicts } from './en/conflicts.ts';
import type { credentials } from './en/credentials.ts';
import type { events } from './en/events.ts';
import type { groups } from './en/groups.ts';
import type { ideas } from './en/ideas.ts';
import type { legal } from './en/legal.ts';
import type { news } from './en/news.ts';
import type { polls } from './en/polls.ts';
import type { privacy } from './en/privacy.ts';
import type { providers } from './en/providers.ts';
import type { routine } from './en/routine.ts';
import type { safety } from './en/safety.ts';
import type { team } from './en/team.ts';

/** The files of each language's folder. The catalog is in the first load; the others come with the pages that need them. */
export interface Parts {
  catalog: typeof catalog;
  conflicts: typeof conflicts;
  credentials: typeof credentials;
  events: typeof events;
  groups: typeof groups;
  ideas: typeof ideas;
  legal: typeof legal;
  news: typeof news;
  polls: typeof polls;
  privacy: typeof privacy;
  providers: typeof providers;
  routine: typeof routine;
  safety: typeof safety;
  team: typeof team;
}

export type TextsPart = keyof Parts;

/** The build counts these in the home page's first load. */
export const HOME_TEXTS: TextsPart[] = ['events', 'ideas', 'groups', 'safety'];

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: AllOf<Parts[TextsPart]> };
  }
}

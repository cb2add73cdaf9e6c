import type { Instant } from '#core/time/instant.ts';
import { hullOf, type Interval } from '#core/time/interval.ts';
import { spanOf, type Topic, type TopicKind } from './topics.ts';

/** One call of a read. `input` is its parameters, query and body together. */
export interface Question {
  userId: string | undefined;
  now: Instant;
  input: { id?: string; userId?: string; from?: Instant; to?: Instant; times?: Interval[] };
}

/** A kind of topic, which a read may narrow to the id and the time that it was asked about. */
export type Dependency =
  | TopicKind
  | { kind: TopicKind; id?(question: Question): string | undefined; span?(question: Question): Partial<Interval> };

export const me = ({ userId }: Question) => userId;
export const askedId = ({ input }: Question) => input.id ?? input.userId;
export const askedSpan = ({ input: { from, to, times } }: Question) =>
  times ? hullOf(times) : { start: from, end: to };

/** These decide whose availability I may read, and the zone that stands in for one that I may not know. */
export const WHOM_I_SEE = ['friendships', 'group', 'locale'] as const;

export const kindOf = (dependency: Dependency) => (typeof dependency === 'string' ? dependency : dependency.kind);

/** It uses only the question, so that the topics of a refused read give nothing away. */
export function topicOf(dependency: Dependency, question: Question): Topic {
  if (typeof dependency === 'string') return { kind: dependency };
  const id = dependency.id?.(question);
  // A caller can ask for any text as an id, and a header holds only ASCII. Encoding leaves a real id as it is.
  return { kind: dependency.kind, id: id && encodeURIComponent(id), ...spanOf(dependency.span?.(question)) };
}

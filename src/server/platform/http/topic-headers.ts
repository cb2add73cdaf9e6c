import type { FastifyReply } from 'fastify';
import { type Dependency, type Question, topicOf } from '#contract/dependencies.ts';
import { CHANGED_HEADER, DEPENDS_ON_HEADER, type Topic } from '#contract/topics.ts';
import type { Context } from '../context.ts';

/** A proxy refuses a reply with over 4 kB of headers. Past this many topics, the reply names only their kinds. */
const MOST_TOPICS = 12;

export function tellDependencies(reply: FastifyReply, dependsOn: readonly Dependency[], question: Question): void {
  reply.header(DEPENDS_ON_HEADER, JSON.stringify(dependsOn.map((dependency) => topicOf(dependency, question))));
}

/**
 * Runs a write, and lists in its reply every topic that was published to its caller meanwhile. A topic from someone
 * else's write may slip in. That does no harm, because the caller's sockets get the same one.
 */
export async function tellingChanges<T>(ctx: Context, userId: string, reply: FastifyReply, write: () => Promise<T>) {
  const heard: Topic[] = [];
  const hear = (topics: Topic[]) => heard.push(...topics);
  ctx.told.on(userId, hear);
  try {
    return await write();
  } finally {
    ctx.told.off(userId, hear);
    const topics = heard.length > MOST_TOPICS ? heard.map(({ kind }) => ({ kind })) : heard;
    reply.header(CHANGED_HEADER, `[${[...new Set(topics.map((topic) => JSON.stringify(topic)))].join()}]`);
  }
}

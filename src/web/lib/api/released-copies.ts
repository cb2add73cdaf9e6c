import type { Source } from '#contract/calendars/calendars.ts';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';

const NEW_IN_SOURCES = {
  shortCalendars: [],
  forbiddenCalendars: [],
  guessedIn: null,
  login: null,
  addresses: [],
  writeBack: null,
} satisfies Partial<Source>;

const NEW_IN_CONVERSATIONS = { link: null, waiting: [] } satisfies Partial<ConversationWithMembers>;

/**
 * Release 0.1.0 stored replies without the fields that were added since. This fills in those that a page can't do
 * without, so that no component has to doubt its types. It gives nothing for a copy that can't be completed.
 */
export function completeCopy(url: string, reply: unknown): unknown {
  if (url === '/api/calendar/sources') return (reply as object[]).map((source) => ({ ...NEW_IN_SOURCES, ...source }));
  if (/^\/api\/conversations\/[^/]+$/.test(url)) return { ...NEW_IN_CONVERSATIONS, ...(reply as object) };
  // A plan now says how many people are going, and no default for that would be true.
  if (url.startsWith('/api/events') && [reply as object].flat().some((plan) => !('going' in plan))) return undefined;
  return reply;
}

import { useQuery } from '@tanstack/react-query';
import { MessageCircleOff } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import type { Conversation, ConversationWithMembers } from '#contract/chat/conversations.ts';
import { conversationQuery, conversationsQuery, pathOf } from '#web/features/groups/queries.ts';
import { send } from '#web/lib/api/client.ts';
import { hasStatus, isOwnRefusal } from '#web/lib/api/error.ts';
import { useOnReconnect } from '#web/lib/socket/on-reconnect.ts';
import { useStore } from '#web/lib/store.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import { UnsentText } from '../composer/unsent-text.tsx';
import { useDraft, useIsHeldUp, useOutbox, useWaiting } from '../outbox/use-outbox.ts';
import { openQuestionsQuery } from '../pins/use-shortcuts.ts';
import { restores, tailQuery } from '../sync/threads.ts';
import { Thread } from './thread.tsx';

const PLACEHOLDER = <Skeleton className="m-4 grow" />;

const isRefused = (error: unknown) => isOwnRefusal(error) && [400, 403, 404].some((status) => hasStatus(error, status));

/** What I wrote for a conversation that is gone. */
function Leftovers({ id }: { id: string }) {
  const { t } = useTranslation();
  const outbox = useOutbox();
  const [waiting, { text, photos }] = [useWaiting(id), useDraft(id)];
  if (waiting.length + photos.length === 0 && !text) return null;

  function discard() {
    for (const outgoing of waiting) void outbox.cancel(outgoing);
    outbox.drafts.change(id, { text: '', replyTo: undefined });
    outbox.drafts.detach(photos);
  }

  return (
    <div className="grid justify-items-center gap-3 *:first:w-full">
      <div>
        <UnsentText text={[...waiting.map(({ content }) => content), text].filter(Boolean).join('\n')} />
      </div>
      <Button onClick={discard}>{t('waiting.discard')}</Button>
    </div>
  );
}

function Missing({ id = '', hint }: { id?: string; hint?: string }) {
  const { t } = useTranslation();
  return (
    <div className="p-4">
      <DocumentTitle>{t('errors.not_found')}</DocumentTitle>
      <EmptyState icon={MessageCircleOff} title={t('chat.missing')} hint={hint ?? t('chat.missing_hint')}>
        <ButtonLink href="/messages">{t('chat.back')}</ButtonLink>
      </EmptyState>
      <Leftovers id={id} />
    </div>
  );
}

/** A list of messages can't be drawn without measuring it. The server only puts the last ones in the page's snapshot. */
function UndrawnThread({ id }: { id: string }) {
  useQuery(tailQuery(id));
  useQuery(openQuestionsQuery(id));
  return PLACEHOLDER;
}

/** The list of chats knows all that writing needs. The members come when the connection does. */
const withoutMembers = (listed: Conversation): ConversationWithMembers => ({
  ...listed,
  members: [],
  link: null,
  waiting: [],
});

export function ThreadPane({ id }: { id: string }) {
  const query = useQuery(conversationQuery(id));
  const listed = useQuery(conversationsQuery).data?.find((conversation) => conversation.id === id);
  const restoreCount = useStore(restores);
  // Once the box is there it stays, through every later try to load the conversation.
  const [hasFailed, setFailed] = useState(false);
  if ((useIsHeldUp() || query.failureCount > 0) && !hasFailed) setFailed(true);
  // A thread is first drawn in slices, so that a slow phone stays responsive.
  const hasArrived = useDeferredValue(query.data !== undefined);
  const conversation = (hasArrived && query.data) || (hasFailed && listed && withoutMembers(listed));
  useOnReconnect(() => query.data ?? (query.isError && !isRefused(query.error) && query.refetch()));
  if (import.meta.env.SSR) return <UndrawnThread id={id} />;
  if (isRefused(query.error)) return <Missing id={id} />;
  if (conversation) return <Thread key={`${conversation.joinedAfter}/${restoreCount}`} conversation={conversation} />;
  return (
    <Loaded query={query} placeholder={PLACEHOLDER}>
      {() => PLACEHOLDER}
    </Loaded>
  );
}

/** The conversation with a friend is made the first time that it is opened. */
export function DirectPane({ friendId }: { friendId: string }) {
  const { t } = useTranslation();
  const list = useQuery(conversationsQuery);
  const listed = list.data?.find(({ friend }) => friend?.id === friendId);
  // When the friend deletes their account, the conversation stays, but their id no longer leads to it.
  const [listedId, setListedId] = useState(listed?.id);
  if (listed && listed.id !== listedId) setListedId(listed.id);
  const orphaned = list.data?.find(({ id, friend }) => id === listedId && !friend);
  const opened = useQuery({
    queryKey: ['direct', friendId],
    queryFn: () => send('POST /api/conversations', { body: { friendId } }),
    enabled: !listed && !orphaned && !list.isPending,
  });
  if (orphaned) return <Redirect to={pathOf(orphaned)} replace />;
  const id = listed?.id ?? opened.data?.id;
  if (id) return <ThreadPane key={id} id={id} />;
  // An erased account's id is kept nowhere, so an old link can't say which chat was theirs.
  const hasOrphan = list.data?.some(({ kind, friend }) => kind === 'direct' && !friend);
  if (isRefused(opened.error)) return <Missing hint={hasOrphan ? t('deleted_friend.elsewhere') : undefined} />;
  return (
    <Loaded query={opened} placeholder={PLACEHOLDER}>
      {() => null}
    </Loaded>
  );
}

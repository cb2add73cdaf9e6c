import { useQuery } from '@tanstack/react-query';
import { MessageCircleOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { conversationQuery, conversationsQuery } from '#web/features/groups/queries.ts';
import { send } from '#web/lib/api/client.ts';
import { hasStatus } from '#web/lib/api/error.ts';
import { useStore } from '#web/lib/store.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import { UnsentText } from '../composer/composer.tsx';
import { restores, tailQuery } from '../sync/threads.ts';
import { Thread } from './thread.tsx';

const PLACEHOLDER = <Skeleton className="m-4 grow" />;

const isRefused = (error: unknown) => [400, 403, 404].some((status) => hasStatus(error, status));

function Missing({ id = '' }: { id?: string }) {
  const { t } = useTranslation();
  return (
    <div className="p-4">
      <DocumentTitle>{t('errors.not_found')}</DocumentTitle>
      <EmptyState icon={MessageCircleOff} title={t('chat.missing')} hint={t('chat.missing_hint')}>
        <ButtonLink href="/messages">{t('chat.back')}</ButtonLink>
      </EmptyState>
      <UnsentText conversationId={id} />
    </div>
  );
}

/** A list of messages can't be drawn without measuring it. The server only puts the last ones in the page's snapshot. */
function UndrawnThread({ id }: { id: string }) {
  useQuery(tailQuery(id));
  return PLACEHOLDER;
}

export function ThreadPane({ id }: { id: string }) {
  const query = useQuery(conversationQuery(id));
  const restoreCount = useStore(restores);
  if (import.meta.env.SSR) return <UndrawnThread id={id} />;
  if (isRefused(query.error)) return <Missing id={id} />;
  return (
    <Loaded query={query} placeholder={PLACEHOLDER}>
      {(conversation) => <Thread key={`${conversation.joinedAfter}/${restoreCount}`} conversation={conversation} />}
    </Loaded>
  );
}

/** The conversation with a friend is made the first time that it is opened. */
export function DirectPane({ friendId }: { friendId: string }) {
  const list = useQuery(conversationsQuery);
  const listed = list.data?.find(({ friend }) => friend?.id === friendId);
  const opened = useQuery({
    queryKey: ['direct', friendId],
    queryFn: () => send('POST /api/conversations', { body: { friendId } }),
    enabled: !listed && !list.isPending,
  });
  const id = listed?.id ?? opened.data?.id;
  if (id) return <ThreadPane key={id} id={id} />;
  if (isRefused(opened.error)) return <Missing />;
  return (
    <Loaded query={opened} placeholder={PLACEHOLDER}>
      {() => null}
    </Loaded>
  );
}

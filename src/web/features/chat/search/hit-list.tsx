import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import type { Hits } from './use-hits.ts';

function More({ hits: { query } }: { hits: Hits }) {
  const { t } = useTranslation();
  if (!query.hasNextPage) return null;
  return (
    <div className="grid justify-items-center gap-2 p-2.5">
      {query.isFetchNextPageError && (
        <p role="alert" className="text-center text-danger text-sm">
          {messageOf(query.error)}
        </p>
      )}
      <Button isBusy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
        {t('chat_search.more')}
      </Button>
    </div>
  );
}

interface HitListProps {
  hits: Hits;
  /** Something else was found, such as a conversation by its name. So nothing is said if no message matches. */
  hasOtherResults?: boolean;
  /** Draws one hit as an item of a list. */
  children: (message: Message) => ReactNode;
}

export function HitList({ hits, hasOtherResults, children }: HitListProps) {
  const { t } = useTranslation();
  const { q, canSearch, query } = hits;
  if (!canSearch) return null;
  const nothing = !hasOtherResults && (
    <div role="status">
      <EmptyState icon={SearchX} title={t('chat.no_match', { q })} hint={t('chat.no_match_hint')} />
    </div>
  );
  const list = (messages: Message[]) => (
    <>
      <p role="status" className="px-2.5 py-2 font-semibold text-sm text-subtle">
        {query.hasNextPage
          ? t('chat_search.over', { total: messages.length })
          : t('chat_search.found', { count: messages.length })}
      </p>
      <ul aria-label={t('chat.found')}>{messages.map(children)}</ul>
      <More hits={hits} />
    </>
  );
  return <Loaded query={query}>{(messages) => (messages.length > 0 ? list(messages) : nothing)}</Loaded>;
}

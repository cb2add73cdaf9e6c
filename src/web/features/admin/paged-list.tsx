import { type UseQueryOptions, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { ALWAYS_ASK } from './queries.ts';

interface ListPage<Item> {
  items: Item[];
  hasMore: boolean;
}

interface PagedListProps<Item> {
  queryAt: (offset: string) => UseQueryOptions<ListPage<Item>>;
  offset?: number;
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

/** Shows one page of a list, with a button that adds the next. Give it a new `key` when the filter changes. */
export function PagedList<Item extends { id: string }>({ offset = 0, ...list }: PagedListProps<Item>) {
  const { t } = useTranslation();
  const [wantsMore, setWantsMore] = useState(false);
  return (
    <Loaded query={useQuery({ ...list.queryAt(String(offset)), ...ALWAYS_ASK })}>
      {({ items, hasMore }) =>
        items.length === 0 ? (
          list.empty
        ) : (
          <>
            <ul className="flex flex-col gap-4">
              {items.map((item) => (
                <li key={item.id} className="flex flex-col gap-3 border-border border-t pt-4">
                  {list.children(item)}
                </li>
              ))}
            </ul>
            {hasMore && wantsMore && <PagedList {...list} empty={null} offset={offset + items.length} />}
            {hasMore && !wantsMore && <Button onClick={() => setWantsMore(true)}>{t('admin.more')}</Button>}
          </>
        )
      }
    </Loaded>
  );
}

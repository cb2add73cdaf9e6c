import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';

interface FoldedProps<Item> {
  items: Item[];
  limit: number;
  children: (shown: Item[]) => ReactNode;
}

/** Shows a long list's first items and a button for the rest. The button stays afterwards, to keep the focus. */
export function Folded<Item>({ items, limit, children }: FoldedProps<Item>) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, limit);
  return (
    <>
      {children(shown)}
      {items.length > limit && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('common.show_fewer') : t('common.show_all', { total: items.length })}
        </Button>
      )}
    </>
  );
}

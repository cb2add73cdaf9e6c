import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';

interface FoldedProps<Item> {
  items: Item[];
  limit: number;
  children: (shown: Item[]) => ReactNode;
}

/** The first items of a list that can be long, and a button for the rest. */
export function Folded<Item>({ items, limit, children }: FoldedProps<Item>) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, limit);
  return (
    <>
      {children(shown)}
      {shown.length < items.length && (
        <Button onClick={() => setShowsAll(true)}>{t('common.show_all', { total: items.length })}</Button>
      )}
    </>
  );
}

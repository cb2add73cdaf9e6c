import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';

interface FoldedProps<Item> {
  items: Item[];
  limit: number;
  /** For a list whose later items are loaded only once `onToggle` has asked for them. */
  total?: number;
  onToggle?: (showsAll: boolean) => void;
  children: (shown: Item[]) => ReactNode;
}

/** Shows a long list's first items and a button for the rest. The button stays afterwards, to keep the focus. */
export function Folded<Item>({ items, limit, total = items.length, onToggle, children }: FoldedProps<Item>) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, limit);
  const toggle = () => {
    setShowsAll(!showsAll);
    onToggle?.(!showsAll);
  };
  return (
    <>
      {children(shown)}
      {total > limit && (
        <Button onClick={toggle}>{showsAll ? t('common.show_fewer') : t('common.show_all', { total })}</Button>
      )}
    </>
  );
}

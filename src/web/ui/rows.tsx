import clsx from 'clsx';
import {
  Children,
  isValidElement,
  type ReactElement,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { prefersReducedMotion } from '#web/lib/device/media.ts';
import { keepFocusNear } from './keep-focus.ts';

const SLIDE_TIME = 400;
/** When more rows than this go at once, the list was replaced, as by a search, and nothing slides. */
const MOST_LEAVING = 2;

interface Entry {
  row: ReactElement;
  isLeaving: boolean;
}

/** The current rows, with each row that has just gone kept in its old place. */
function withLeavers(before: Entry[], rows: ReactElement[]): Entry[] {
  const entries = rows.map((row) => ({ row, isLeaving: false }));
  const keys = new Set(rows.map(({ key }) => key));
  const gone = before.filter(({ row }) => !keys.has(row.key));
  if (gone.length > MOST_LEAVING) return entries;
  for (const entry of gone) entries.splice(before.indexOf(entry), 0, { row: entry.row, isLeaving: true });
  return entries;
}

function Item({ row, isLeaving, onGone }: Entry & { onGone: () => void }) {
  const item = useRef<HTMLLIElement>(null);
  const finish = useEffectEvent(onGone);
  useLayoutEffect(() => {
    if (!isLeaving || !item.current) return;
    keepFocusNear(item.current);
    if (prefersReducedMotion()) return finish();
    const height = `${item.current.offsetHeight}px`;
    const away = { opacity: 0, translate: '-2rem' };
    const slide = item.current.animate([{ height }, { height, ...away }, { height: 0, ...away }], {
      duration: SLIDE_TIME,
      easing: 'ease-in-out',
      fill: 'forwards',
    });
    slide.onfinish = () => finish();
    return () => slide.cancel();
  }, [isLeaving]);
  return (
    <li ref={item} inert={isLeaving} className={isLeaving ? 'overflow-hidden' : 'empty:hidden'}>
      {row}
    </li>
  );
}

interface RowsProps {
  label?: string;
  /** Draws a line between rows. Rows that begin with a face or a picture need none. */
  isRuled?: boolean;
  /** Each child is one row, and needs a key. */
  children: ReactNode;
}

/** A list in which a row that goes slides out before the next one takes its place. */
export function Rows({ label, isRuled, children }: RowsProps) {
  const rows = Children.toArray(children).filter(isValidElement);
  const [shown, setShown] = useState(() => ({ children, entries: withLeavers([], rows) }));
  if (shown.children !== children) setShown({ children, entries: withLeavers(shown.entries, rows) });
  const drop = (key: ReactElement['key']) =>
    setShown((last) => ({ ...last, entries: last.entries.filter(({ row }) => row.key !== key) }));
  return (
    <ul aria-label={label} className={clsx('-my-2 empty:hidden', isRuled && 'divide-y divide-border')}>
      {shown.entries.map((entry) => (
        <Item key={entry.row.key} {...entry} onGone={() => drop(entry.row.key)} />
      ))}
    </ul>
  );
}

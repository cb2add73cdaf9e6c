// biome-ignore-all lint/a11y/useSemanticElements: the rows of a table can't be placed by a virtual list
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid hears the keys for all its cells
import { type KeyboardEvent, type Ref, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Virtualizer, type VirtualizerHandle } from 'virtua';
import { FIRST_PLACE, type Place, placeAfter, rowsOf } from './grid-rows.ts';
import { GroupTabs } from './group-tabs.tsx';
import type { Section } from './sections.ts';

/** The height of every row, and the least width of a cell, in pixels. */
const CELL_SIZE = 44;

interface EmojiGridProps {
  sections: Section[];
  width: number;
  onPick: (emoji: string) => void;
  ref: Ref<HTMLDivElement>;
}

/** Draws only the rows in view, as there are about 1,900 emoji. It is one tab stop, with arrow keys. */
export function EmojiGrid({ sections, width, onPick, ref }: EmojiGridProps) {
  const { t } = useTranslation();
  const activeId = useId();
  const list = useRef<VirtualizerHandle>(null);
  const [active, setActive] = useState(FIRST_PLACE);
  const [inView, setInView] = useState(sections[0]?.id);
  const columns = Math.max(Math.floor(width / CELL_SIZE), 1);
  const rows = rowsOf(sections, columns);
  const isActive = ({ row, column }: Place) => row === active.row && column === active.column;

  function onKeyDown(event: KeyboardEvent) {
    const next = placeAfter(event.key, active, rows);
    const picked = ['Enter', ' '].includes(event.key) && rows[active.row]?.cells[active.column];
    if (next || picked) event.preventDefault();
    if (picked) onPick(picked.emoji);
    if (!next) return;
    setActive(next);
    list.current?.scrollToIndex(next.row, { align: 'nearest' });
  }

  function showSection(id: Section['id']) {
    const heading = rows.findIndex(({ section }) => section === id);
    setActive({ row: heading + 1, column: 0 });
    list.current?.scrollToIndex(heading);
  }

  return (
    <>
      <div
        ref={ref}
        role="grid"
        tabIndex={0}
        aria-label={t('emoji.title')}
        aria-rowcount={rows.length}
        aria-activedescendant={activeId}
        onKeyDown={onKeyDown}
        className="group min-h-0 grow select-none overflow-y-auto overscroll-contain outline-none [overflow-anchor:none]"
      >
        <Virtualizer
          ref={list}
          data={rows}
          itemSize={CELL_SIZE}
          keepMounted={[active.row]}
          onScroll={(offset) => setInView(rows[Math.round(offset / CELL_SIZE)]?.section)}
        >
          {({ section, cells }, row) => (
            <div key={row} role="row" aria-rowindex={row + 1} style={{ height: CELL_SIZE }} className="flex">
              {cells.length === 0 && (
                <div role="rowheader" className="self-end px-2 pb-1 font-semibold text-sm text-subtle">
                  {t(`emoji.sections.${section}`)}
                </div>
              )}
              {cells.map(({ emoji, name }, column) => (
                <div
                  key={emoji}
                  role="gridcell"
                  id={isActive({ row, column }) ? activeId : undefined}
                  aria-label={name}
                  title={name}
                  onClick={() => onPick(emoji)}
                  style={{ width: `${100 / columns}%` }}
                  className="grid cursor-pointer place-items-center overflow-hidden rounded-md text-[1.75rem] leading-none -outline-offset-2 hover:bg-secondary group-focus-visible:[&[id]]:outline-2"
                >
                  {emoji}
                </div>
              ))}
            </div>
          )}
        </Virtualizer>
      </div>
      {sections.length > 2 && <GroupTabs sections={sections} current={inView} onChoose={showSection} />}
    </>
  );
}

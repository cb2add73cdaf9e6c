import { Check, Contrast, Moon } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Status } from '#core/availability/status.ts';
import { rectangleOf } from '#core/plans/grid/layout.ts';
import type { Vote } from '#core/plans/plan.ts';
import { useNow } from '#web/lib/use-now.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { usePaint } from '#web/ui/paint.ts';
import { Board } from './board.tsx';
import { type Brush, BrushChoice, TONE_OF_BRUSH } from './brush.tsx';
import type { Look } from './cell.tsx';
import { isPainted, type Marks, markAll } from './marks.ts';
import { TypeTimes } from './type-times.tsx';
import type { GridView } from './view.ts';
import { ZoneButton } from './zone-button.tsx';

/** A stroke that is under way. Its vote is settled as it begins, so that a read arriving meanwhile can't turn it over. */
interface WetStroke {
  from: number;
  to: number;
  vote: Vote;
}

/** Free time is never coloured until it is painted, so that green always means an answer. */
function useLooks() {
  const { t } = useTranslation();
  return useMemo(() => {
    const under = (status: Status, look: Omit<Look, 'words'>): Look => ({
      ...look,
      words: t(`grid.calendar.${status}`),
      isPressed: false,
    });
    const shown = (status: 'busy' | 'partly' | 'tentative') => t(`grid.short.${status}`);
    const bare: Record<Status, Look> = {
      available: { tone: 'cell-empty', words: t('grid.votes.no'), isEmpty: true, isPressed: false },
      unknown: under('unknown', { tone: 'cell-unknown', text: '?', isEmpty: true }),
      tentative: under('tentative', { tone: 'cell-empty', text: shown('tentative') }),
      partly: under('partly', { tone: 'cell-empty', text: shown('partly') }),
      busy: under('busy', { tone: 'tone-coral', text: shown('busy') }),
      unavailable: under('unavailable', { tone: 'tone-grey', icon: Moon }),
    };
    const painted: Record<Brush, Look> = {
      yes: { tone: TONE_OF_BRUSH.yes, icon: Check, words: t('grid.votes.yes'), isPressed: true },
      if_need_be: {
        tone: TONE_OF_BRUSH.if_need_be,
        icon: Contrast,
        words: t('grid.votes.if_need_be'),
        isPressed: true,
      },
    };
    return { bare, painted };
  }, [t]);
}

/** A stroke takes a rectangle of hours, or every whole day from one end to the other. */
function cellsUnder({ hours, cells }: GridView, { from, to }: WetStroke): number[] {
  if (hours) return rectangleOf(hours.places, from, to);
  return [...cells.keys()].slice(Math.min(from, to), Math.max(from, to) + 1);
}

export interface PainterProps {
  label: string;
  view: GridView;
  hostZone: string;
  marks: Marks;
  onPaint: (marks: Marks) => void;
  /** What my own calendar says of each cell. */
  beneath?: Status[];
  /** More ways to change the whole answer, as underlined words. */
  actions?: ReactNode;
}

export function Painter({ label, view, hostZone, marks, onPaint, beneath, actions }: PainterProps) {
  const { t } = useTranslation();
  const now = useNow();
  const looks = useLooks();
  const [brush, setBrush] = useState<Brush>('yes');
  const [isTyping, setTyping] = useState(false);
  const [keyed, setKeyed] = useState<WetStroke>();
  const [draggedVote, setDraggedVote] = useState<Vote>();
  const lastTap = useRef<{ index: number; vote: Vote }>(undefined);
  const { cells } = view;

  const voteAt = (index: number) => marks.get(cells[index]?.start ?? Number.NaN);
  const isPast = (index: number) => (cells[index]?.end ?? 0) <= now;
  /** The brush takes off its own paint. */
  const voteAfterTap = (index: number) => (voteAt(index) === brush ? 'no' : brush);

  function paint(indices: number[], vote: Vote): void {
    const ahead = indices.flatMap((index) => (isPast(index) ? [] : (cells[index] ?? [])));
    lastTap.current = undefined;
    if (ahead.length > 0) onPaint(markAll(ahead, vote));
  }

  const finish = (wet: WetStroke) => paint(cellsUnder(view, wet), wet.vote);
  const wetOf = ({ from, to }: { from: string; to: string }) => ({
    from: Number(from),
    to: Number(to),
    vote: draggedVote ?? voteAfterTap(Number(from)),
  });
  const { ref, stroke } = usePaint((finished) => finish(wetOf(finished)));
  const dragged = stroke && wetOf(stroke);
  if (dragged?.vote !== draggedVote) setDraggedVote(dragged?.vote);
  const wet = dragged ?? keyed;
  const wetCells = new Set(wet && cellsUnder(view, wet));

  function tap(index: number): void {
    const vote = voteAfterTap(index);
    paint([index], vote);
    lastTap.current = { index, vote };
  }

  /** Space and then Shift carries on what Space did, where a new stroke would undo it. */
  function extend(from: number, to: number): void {
    const vote = lastTap.current?.index === from ? lastTap.current.vote : voteAfterTap(from);
    setKeyed({ from, vote, ...keyed, to });
  }

  function endExtending(isKept: boolean): void {
    if (keyed && isKept) finish(keyed);
    setKeyed(undefined);
  }

  function lookOf(index: number): Look {
    const isLit = wetCells.has(index) && !isPast(index);
    const vote = isLit ? wet?.vote : voteAt(index);
    const status = beneath?.[index] ?? 'available';
    const look = isPainted(vote) ? looks.painted[vote] : looks.bare[status];
    const accent = status === 'partly' || (isPainted(vote) && status === 'busy') ? 'cell-over-busy' : undefined;
    return { ...look, accent, isLit, isPast: isPast(index) };
  }

  const paintDay = (day: number[]) =>
    paint(day, day.every((index) => isPast(index) || voteAt(index) === brush) ? 'no' : brush);
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center justify-between gap-2">
        <BrushChoice value={brush} onChange={setBrush} />
        <ZoneButton view={view} hostZone={hostZone} />
      </div>
      <Board
        {...{ label, view, lookOf }}
        keysHint={t('grid.paint_keys')}
        paintRef={ref}
        onTap={tap}
        onDay={paintDay}
        onExtend={extend}
        onExtended={endExtending}
      />
      <p className="mt-1 text-center text-sm text-subtle">
        <span className="pointer-fine:hidden">{t('grid.touch_hint')}</span>
        <span className="not-pointer-fine:hidden">{t('grid.mouse_hint')}</span>{' '}
        <button type="button" className={TEXT_ACTION} onClick={() => setTyping(true)}>
          {t(view.hours ? 'grid.type' : 'grid.type_days')}
        </button>
      </p>
      {actions && <div className="flex flex-wrap justify-center gap-2">{actions}</div>}
      {isTyping && <TypeTimes {...{ view, marks, onPaint }} onClose={() => setTyping(false)} />}
    </div>
  );
}

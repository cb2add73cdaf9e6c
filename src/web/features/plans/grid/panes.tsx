import clsx from 'clsx';
import { Pencil } from 'lucide-react';
import { type ReactNode, useRef, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { Button } from '#web/ui/button.tsx';
import { PollTerms } from '../polls/poll-terms.tsx';
import { seesAnswers } from '../standing.ts';
import { marksOfSpans } from './marks.ts';
import { PaintedRows } from './painted-rows.tsx';
import { Results } from './results.tsx';
import type { GridView } from './view.ts';

/** Tailwind's `xl`. */
const WIDE = '(min-width: 80rem)';

function watchWidth(listener: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** The server draws both panes, and the styles hide one. A phone then drops it, so that a stroke costs no read of the results. */
const useIsWide = () =>
  useSyncExternalStore(
    watchWidth,
    () => matchMedia(WIDE).matches,
    () => true,
  );

function Pane({ label, isChosen, children }: { label: string; isChosen: boolean; children: ReactNode }) {
  if (!useIsWide() && !isChosen) return null;
  return (
    <section aria-label={label} className={clsx('flex min-w-0 flex-col gap-3', !isChosen && 'max-xl:hidden')}>
      {children}
    </section>
  );
}

/** A host who has answers to look at came for those, whether or not they have given their own. */
const asksFirst = ({ hasVoted, isHost, replies }: Plan) => !hasVoted && (!isHost || replies.answered === 0);

interface PanesProps {
  plan: Plan;
  view: GridView;
  /** Whether the page has the app's tabs at the bottom of a phone's screen. */
  isInApp: boolean;
  /** Draws my answer, with the button that leads to everyone's. Without it there are only results. */
  mine?: (toResults: ReactNode) => ReactNode;
  /** Strokes are still waiting, and the pane that says so must stay in sight. */
  isHeld?: boolean;
}

/** My answer and everyone's: side by side on a wide screen, and one at a time on a phone. */
export function Panes({ plan, view, isInApp, mine, isHeld = false }: PanesProps) {
  const { t } = useTranslation();
  const isHidden = !seesAnswers(plan);
  // It is settled on arrival, so that a first stroke does not take the painter away.
  const [isPainting, setPainting] = useState(asksFirst(plan));
  const top = useRef<HTMLDivElement>(null);
  const showsMine = mine !== undefined && (isPainting || isHidden || isHeld);

  function turn(paints: boolean): void {
    flushSync(() => setPainting(paints));
    // The button that had the focus is gone, and the page may be scrolled far down.
    top.current?.focus({ preventScroll: true });
    if ((top.current?.getBoundingClientRect().top ?? 0) < 0) top.current?.scrollIntoView();
  }

  const toResults = !isHidden && !isHeld && (
    <Button
      variant={plan.hasVoted ? 'primary' : 'secondary'}
      className="shrink-0 xl:hidden"
      onClick={() => turn(false)}
    >
      {t('grid.see_everyone')}
    </Button>
  );
  const toMine = mine && (
    <Button icon={Pencil} className="shrink-0 xl:hidden" onClick={() => turn(true)}>
      {t('grid.edit')}
    </Button>
  );
  return (
    <div
      ref={top}
      tabIndex={-1}
      className={clsx(
        'flex flex-col gap-3 outline-none [--bar-height:0px]',
        isInApp && 'max-lg:[--bar-height:calc(4rem+env(safe-area-inset-bottom))]',
      )}
    >
      {!mine && <PollTerms plan={plan} />}
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-3 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none">
        {mine && (
          <Pane label={t('grid.mine')} isChosen={showsMine}>
            <h2 className="text-xl max-xl:sr-only">{t('grid.question')}</h2>
            {mine(toResults)}
          </Pane>
        )}
        {!isHidden && (
          <Pane label={t('grid.results')} isChosen={!showsMine}>
            <Results {...{ plan, view, toMine }} />
          </Pane>
        )}
      </div>
      {isHidden && !mine && plan.hasVoted && (
        <PaintedRows view={view} marks={marksOfSpans(view.cells, plan.grid?.mySpans ?? [])} />
      )}
      {mine && <PollTerms plan={plan} />}
    </div>
  );
}

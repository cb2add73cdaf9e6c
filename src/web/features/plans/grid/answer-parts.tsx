import { Check, CircleAlert, Eraser, LoaderCircle, RefreshCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { isPainted, layered, type Marks, markAll, marksOfSpans } from './marks.ts';
import { type Strokes, whyUnsaved } from './use-strokes.ts';
import type { GridProps, GridView } from './view.ts';

type WholeAnswerProps = GridProps & { view: GridView; strokes: Strokes; onPaint: (marks: Marks) => void };

/** The buttons that change every cell at once. */
export function WholeAnswer({ plan, grid, view: { cells }, strokes, onPaint }: WholeAnswerProps) {
  const { t } = useTranslation();
  const hasPaint = [...strokes.marks.values()].some(isPainted);
  const byHand = grid.mySpans.filter(({ isByCalendar }) => !isByCalendar);

  function markEverything(vote: 'no' | null, title: string): void {
    const before = layered(layered(markAll(cells, null), marksOfSpans(cells, byHand)), strokes.unsent);
    onPaint(markAll(cells, vote));
    toast({ title, action: { label: t('grid.undo'), run: () => onPaint(before) } });
  }

  return (
    <>
      {hasPaint && (
        <Button variant="quiet" icon={Eraser} onClick={() => markEverything('no', t('grid.cleared'))}>
          {t('grid.clear')}
        </Button>
      )}
      {!hasPaint && !plan.hasVoted && (
        <Button variant="quiet" icon={X} onClick={() => onPaint(markAll(cells, 'no'))}>
          {t('grid.none')}
        </Button>
      )}
      {plan.followsCalendar && byHand.length > 0 && (
        <Button variant="quiet" icon={RefreshCw} onClick={() => markEverything(null, t('grid.given_back'))}>
          {t('grid.give_back')}
        </Button>
      )}
    </>
  );
}

/** It stays at the bottom of the screen while a tall grid scrolls under it. */
export function AnswerBar({ children }: { children: ReactNode }) {
  return (
    <div className="sticky bottom-(--bar-height) z-3 -mx-1 flex flex-col gap-2 bg-(--surface)/90 px-1 py-2 backdrop-blur-sm">
      {children}
    </div>
  );
}

interface SaveStateProps {
  strokes: Strokes;
  hasAnswered: boolean;
  onRetry: () => void;
  /** The way to everyone's answers. */
  children: ReactNode;
}

/** It says "Saved" only once the server has confirmed everything that is on screen. */
export function SaveState({ strokes, hasAnswered, onRetry, children }: SaveStateProps) {
  const { t } = useTranslation();
  const { isSaving, hasUnsent, error, marks } = strokes;
  const hasFailed = !isSaving && error !== null;
  const isSaved = hasAnswered && !isSaving && !hasUnsent && !hasFailed;
  const hasPaint = [...marks.values()].some(isPainted);
  return (
    <div className="flex min-h-11 items-center justify-between gap-3">
      <p role="status" className="flex min-w-0 items-center gap-1.5 text-sm text-subtle">
        {isSaving && <LoaderCircle className="size-4 shrink-0 animate-spin" />}
        {isSaving && t('grid.saving')}
        {isSaved && <Check className="size-4 shrink-0 text-success" strokeWidth={3} />}
        {isSaved && t(hasPaint ? 'grid.saved' : 'grid.saved_none')}
        {!hasAnswered && !isSaving && !hasFailed && (
          <span className="font-semibold text-foreground">{t('grid.invitation')}</span>
        )}
        {hasFailed && <CircleAlert className="size-4 shrink-0 text-danger" />}
        {hasFailed && (
          <span>
            <span className="font-semibold text-danger">{t('grid.not_saved')}</span>{' '}
            <span className="block text-xs">{whyUnsaved(error)}</span>
          </span>
        )}
      </p>
      {hasFailed && hasUnsent ? (
        <Button variant="primary" className="shrink-0" onClick={onRetry}>
          {t('common.retry')}
        </Button>
      ) : (
        children
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WithAge } from '#web/features/availability/dated.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { FollowSwitch } from '../polls/following/follow-switch.tsx';
import { useIsOpen } from '../standing.ts';
import { AnswerBar, SaveState, WholeAnswer } from './answer-parts.tsx';
import type { Marks } from './marks.ts';
import { Painter } from './painter.tsx';
import { Panes } from './panes.tsx';
import { useBeneath } from './use-beneath.ts';
import { useStrokes } from './use-strokes.ts';
import { type GridProps, useGridView } from './view.ts';

/** A grid poll, as a member sees it. */
export default function GridPanel({ plan, grid }: GridProps) {
  const { t } = useTranslation();
  const view = useGridView(grid);
  const strokes = useStrokes({ plan, grid }, view.cells);
  const { beneath, query } = useBeneath(view);
  const isOpen = useIsOpen(plan);

  function onPaint(marks: Marks): void {
    strokes.add(marks);
    strokes.send();
  }

  const statuses = query.data && (beneath ?? ['unknown' as const]);
  const following = <FollowSwitch plan={plan} statuses={statuses} />;
  const mine = (toResults: ReactNode) => (
    <>
      {plan.hasBlockedPerson && <Notice tone="warning">{t('polls.blocked')}</Notice>}
      {following}
      <WithAge query={query}>
        <Painter
          label={t('grid.mine')}
          {...{ view, onPaint, beneath }}
          hostZone={plan.timeZone}
          marks={strokes.marks}
          actions={<WholeAnswer {...{ plan, grid, view, strokes, onPaint }} />}
        />
      </WithAge>
      <AnswerBar>
        <SaveState strokes={strokes} hasAnswered={plan.hasVoted} onRetry={() => strokes.send()}>
          {toResults}
        </SaveState>
      </AnswerBar>
    </>
  );
  return (
    <>
      {!isOpen && following}
      <Panes
        {...{ plan, view }}
        isInApp
        mine={isOpen ? mine : undefined}
        isHeld={strokes.hasUnsent && strokes.error !== null}
      />
    </>
  );
}

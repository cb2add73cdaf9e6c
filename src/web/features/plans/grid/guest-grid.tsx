import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { isNameTaken } from '../guests/name-taken.tsx';
import { useGuestName } from '../guests/use-guest-name.tsx';
import { useAnyHost } from '../hosts.ts';
import { meIn } from '../standing.ts';
import { AnswerBar, SaveState, WholeAnswer } from './answer-parts.tsx';
import { FillCells } from './fill-cells.tsx';
import type { Marks } from './marks.ts';
import { Painter } from './painter.tsx';
import { Panes } from './panes.tsx';
import { useStrokes } from './use-strokes.ts';
import { type GridProps, useGridView } from './view.ts';

type GuestGridProps = GridProps & { canAnswer: boolean; isInApp: boolean };

/** A guest paints first. Their strokes are held until they have given a name, and from then on each is saved at once. */
export default function GuestGrid({ plan, grid, canAnswer, isInApp }: GuestGridProps) {
  const { t } = useTranslation();
  const host = useAnyHost(plan);
  const view = useGridView(grid);
  const guest = useGuestName(plan);
  const strokes = useStrokes({ plan, grid }, view.cells, guest.markSaved);
  const me = meIn(plan);
  const { error, hasUnsent, isSaving } = strokes;

  function send(): void {
    const signature = guest.sign();
    if (signature) strokes.send(signature);
  }

  function onPaint(marks: Marks): void {
    strokes.add(marks);
    // Asking for the name now would open the keyboard over the grid.
    if (me || !guest.isMissing) send();
  }

  const isAboutName = isNameTaken(error) || Boolean(fieldErrorsOf(error).name);
  const needsSending = (!me && hasUnsent) || guest.isRenamed;
  // What comes after a first answer is to choose how to hear of the date, and that is under the grid.
  const named = useRef<HTMLDivElement>(null);
  const hasJustSigned = useRef(false);
  useEffect(() => {
    if (!me || !hasJustSigned.current) return;
    hasJustSigned.current = false;
    named.current?.focus({ preventScroll: true });
    named.current?.scrollIntoView();
  }, [me]);

  function submit(): void {
    hasJustSigned.current = !me;
    // A busy button loses the focus. If the name turns out to be taken, its field is where to come back to.
    guest.focus();
    if (needsSending || hasUnsent) send();
  }

  const nameForm = (
    <Form onSubmit={submit} error={!me && !isAboutName && error}>
      {/* The button stands beside the field, to leave the screen to the grid. */}
      <div className={clsx('relative [&_p]:text-xs', needsSending && '[&_input]:w-[calc(100%-7.5rem)]')}>
        {guest.field(error)}
        {needsSending && (
          <SubmitButton
            isBusy={isSaving}
            aria-label={t(me ? 'guests.rename' : 'guests.send')}
            className="absolute top-7 right-0 w-28 px-1!"
          >
            {t(me ? 'grid.save' : 'grid.send')}
          </SubmitButton>
        )}
      </div>
    </Form>
  );
  const state = (toResults: ReactNode) => (
    <SaveState
      strokes={isAboutName || !me ? { ...strokes, error: null } : strokes}
      hasAnswered={plan.hasVoted}
      onRetry={send}
    >
      {toResults}
    </SaveState>
  );
  const mine = (toResults: ReactNode) => (
    <>
      <FillCells grid={grid} cells={view.cells} marks={strokes.marks} onPaint={onPaint} />
      <Painter
        label={t('grid.mine')}
        {...{ view, onPaint }}
        hostZone={plan.timeZone}
        marks={strokes.marks}
        actions={<WholeAnswer {...{ plan, grid, view, strokes, onPaint }} />}
      />
      {me && (
        <div ref={named} tabIndex={-1} className="outline-none">
          {nameForm}
        </div>
      )}
      {me?.isAnsweredByHost && <p className="text-sm text-subtle">{t('guests.by_host', { host })}</p>}
      <AnswerBar>{!me && hasUnsent ? nameForm : state(toResults)}</AnswerBar>
      {guest.question(error, send, strokes.reset)}
    </>
  );
  return (
    <Panes
      {...{ plan, view, isInApp }}
      mine={canAnswer ? mine : undefined}
      isHeld={hasUnsent && (!me || error !== null)}
    />
  );
}

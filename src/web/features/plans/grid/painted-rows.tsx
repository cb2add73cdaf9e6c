import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Interval } from '#core/time/interval.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { isPainted, type Marks, runsOf } from './marks.ts';
import type { GridView } from './view.ts';

interface PaintedRowsProps {
  view: GridView;
  marks: Marks;
  onRemove?: (run: Interval) => void;
}

/** An answer in words, with a row for each block. */
export function PaintedRows({ view, marks, onRemove }: PaintedRowsProps) {
  const { t } = useTranslation();
  const runs = runsOf(view.cells, marks).filter(({ vote }) => isPainted(vote));
  return (
    <>
      {runs.length === 0 && <p className="text-sm text-subtle">{t('grid.nothing_yet')}</p>}
      <Rows label={t('grid.painted')} isRuled>
        {runs.map((run) => {
          const { day, hours } = view.describe(run);
          const isYes = run.vote === 'yes';
          return (
            <Row
              key={run.start}
              leading={<StatusSwatch status={isYes ? 'available' : 'tentative'} />}
              title={day}
              detail={[hours, t(isYes ? 'grid.votes.yes' : 'grid.votes.if_need_be')].filter(Boolean).join(' · ')}
            >
              {onRemove && (
                <IconButton icon={X} label={t('polls.remove', { when: view.say(run) })} onClick={() => onRemove(run)} />
              )}
            </Row>
          );
        })}
      </Rows>
    </>
  );
}

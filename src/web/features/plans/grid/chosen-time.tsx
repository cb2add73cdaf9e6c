import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { messageOf } from '#web/lib/api/error.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { NAMES_IN_SHORT_LIST, shortList } from '#web/lib/i18n/short-list.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { SetTime } from './set-time.tsx';
import { type RatedTime, useBestTimes } from './use-best-times.ts';
import type { GridView } from './view.ts';
import { sayWhoCan, TimeTitle } from './wording.tsx';

const GROUPS = [
  { name: 'yes', status: 'available' },
  { name: 'ifNeedBe', status: 'tentative' },
  { name: 'missing', status: 'busy' },
] as const;

function Names({ view: { formats }, time, showsAll }: { view: GridView; time: RatedTime; showsAll: boolean }) {
  const { t } = useTranslation();
  return GROUPS.map(({ name, status }) => {
    const { count, names } = time[name];
    if (count === 0) return null;
    return (
      <p key={name} className="flex gap-2">
        <StatusSwatch status={status} />
        <span className="wrap-anywhere min-w-0">
          <span className="font-semibold">{t(`grid.groups.${name}`, { count })}</span>{' '}
          <bdi className="text-subtle">
            {showsAll && names.length === count ? formats.list(names) : shortList(formats, names, count)}
          </bdi>
        </span>
      </p>
    );
  });
}

interface StartHereProps {
  plan: Plan;
  view: GridView;
  /** The plan that would start at `shown`, if it fits. */
  time?: RatedTime | null;
  shown: RatedTime;
  isFiltered: boolean;
  isStale: boolean;
}

function StartHere({ plan, view, time, shown, isFiltered, isStale }: StartHereProps) {
  const { t } = useTranslation();
  if (!time) return <p className="text-subtle">{t('grid.does_not_fit')}</p>;
  const { day, hours = day } = view.describe(parseEnds(time), 'short');
  return (
    <>
      {time.end !== shown.end && (
        <p className="border-border border-t pt-2">
          <span className="font-semibold">{hours}</span>{' '}
          <span className="text-subtle">{sayWhoCan(view.formats, time, isFiltered)}</span>
        </p>
      )}
      <SetTime {...{ plan, view, time }} disabled={isStale} />
    </>
  );
}

/** Scrolls the chosen cell out from under the card, each time that the card shows another. */
function useKeepClear(cellStart: string | undefined) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const cell = cellStart && card.current?.parentElement?.querySelector('[data-lit]');
    if (!cell || !card.current) return;
    const covered = cell.getBoundingClientRect().bottom - card.current.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered + cell.clientHeight);
  }, [cellStart]);
  return card;
}

/** A cell of the heat map, or the whole of a ranked time, by its start. */
export type Chosen = { at: string; kind: 'cell' | 'time' };

interface ChosenTimeProps {
  plan: Plan;
  view: GridView;
  chosen: Chosen;
  among?: string;
  onClose: () => void;
}

/** Who can come at one time. It floats over the heat map without blocking it, so that cells can be compared tap by tap. */
export function ChosenTime({ plan, view, chosen: { at, kind }, among, onClose }: ChosenTimeProps) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const { data, error } = useBestTimes(plan, { at, among, names: showsAll ? 'all' : undefined });
  // The last cell's reply stays while the next is read, so the card does not jump. Its button must not be pressed then.
  const isStale = data?.at ? Date.parse(data.at.cell.start) !== Date.parse(at) : true;
  const time = data?.at?.time;
  const shown = (kind === 'time' && time) || data?.at?.cell;
  const card = useKeepClear(kind === 'cell' ? shown?.start : undefined);
  const hasMore = shown && !showsAll && GROUPS.some(({ name }) => shown[name].count > NAMES_IN_SHORT_LIST);
  return (
    <section
      ref={card}
      aria-label={t('grid.chosen')}
      aria-busy={isStale && !error}
      className="sticky bottom-[calc(var(--bar-height)+0.5rem)] z-3 flex animate-rise flex-col gap-2 rounded-lg bg-card p-3.5 text-sm shadow-float"
    >
      <div className="absolute top-1 right-1">
        <IconButton icon={X} label={t('common.close')} onClick={onClose} />
      </div>
      <div aria-live="polite" className="flex flex-col gap-1.5">
        <p className="pr-9 font-bold text-base first-letter:uppercase">
          {shown ? <TimeTitle view={view} time={shown} /> : error ? messageOf(error) : t('common.loading')}
        </p>
        {shown && (
          <div tabIndex={showsAll ? 0 : undefined} className="flex max-h-[30dvh] flex-col gap-1.5 overflow-y-auto">
            <Names view={view} time={shown} showsAll={showsAll} />
          </div>
        )}
      </div>
      {hasMore && (
        <button type="button" className={`${TEXT_ACTION} self-start`} onClick={() => setShowsAll(true)}>
          {t('common.show_all', { total: data?.answered })}
        </button>
      )}
      {plan.isHost && shown && <StartHere {...{ plan, view, time, shown, isStale }} isFiltered={among !== undefined} />}
    </section>
  );
}

import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BestTimes } from '#contract/plans/grid.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { formatInstant } from '#core/time/instant.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { Folded } from '#web/ui/folded.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { LeadingTime } from '../polls/leading-time.tsx';
import { Unanswered } from '../polls/unanswered.tsx';
import { type Chosen, ChosenTime } from './chosen-time.tsx';
import { HeatMap } from './heat-map.tsx';
import { PeopleFilter } from './people-filter.tsx';
import { SetTime } from './set-time.tsx';
import { useBestTimes } from './use-best-times.ts';
import type { GridView } from './view.ts';
import { sayWhoCan, TimeTitle } from './wording.tsx';
import { ZoneButton } from './zone-button.tsx';

const RANKED_AT_FIRST = 3;

interface TimesProps {
  plan: Plan;
  view: GridView;
  best: BestTimes;
  isFiltered: boolean;
}

function Leader({ plan, view, best, isFiltered }: TimesProps) {
  const { t } = useTranslation();
  const [time] = best.times;
  if (!time) {
    const state = best.answered === 0 ? 'no_answers' : 'no_time';
    return <LeadingTime isLeading={false} title={t(`grid.${state}`)} detail={t(`grid.${state}_hint`)} />;
  }
  return (
    <LeadingTime title={<TimeTitle view={view} time={time} />} detail={sayWhoCan(view.formats, time, isFiltered)}>
      <SetTime {...{ plan, view, time }} variant="primary" />
    </LeadingTime>
  );
}

function RunnersUp({ plan, view, best, isFiltered, onChoose }: TimesProps & { onChoose: (at: string) => void }) {
  const { t } = useTranslation();
  if (best.times.length < 2) return null;
  return (
    <Section title={t('grid.runners_up')} className="mt-2">
      <Folded items={best.times.slice(1)} limit={RANKED_AT_FIRST}>
        {(times) => (
          <Rows label={t('grid.runners_up')} isRuled>
            {times.map((time) => (
              <Row
                key={time.start}
                title={<TimeTitle view={view} time={time} style="short" />}
                detail={sayWhoCan(view.formats, time, isFiltered)}
                onClick={() => onChoose(time.start)}
              >
                {plan.isHost && <SetTime {...{ plan, view, time }}>{t('grid.set')}</SetTime>}
              </Row>
            ))}
          </Rows>
        )}
      </Folded>
    </Section>
  );
}

function litBy({ cells }: GridView, { times }: BestTimes, chosen?: Chosen) {
  if (chosen?.kind === 'cell') return cells.find(({ start }) => start === Date.parse(chosen.at));
  const time = chosen ? times.find(({ start }) => start === chosen.at) : times[0];
  return time && parseEnds(time);
}

/** The best time, the heat map, and the other good times. `toMine` is the button that leads back to the painter. */
export function Results({ plan, view, toMine }: { plan: Plan; view: GridView; toMine: ReactNode }) {
  const { t } = useTranslation();
  const [people, setPeople] = useState<string[]>([]);
  const [chosen, setChosen] = useState<Chosen>();
  const opener = useRef<Element>(null);
  const among = people.toSorted().join() || undefined;
  const query = useBestTimes(plan, { among });

  function choose(at: string, kind: Chosen['kind']): void {
    opener.current = document.activeElement;
    setChosen(chosen?.at === at && chosen.kind === kind ? undefined : { at, kind });
  }

  function close(): void {
    setChosen(undefined);
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
  }

  const times = (best: BestTimes) => ({ plan, view, best, isFiltered: among !== undefined });
  const best = query.data;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the Escape of the controls inside it.
    <div className="flex flex-col gap-3" onKeyDown={({ key }) => key === 'Escape' && chosen && close()}>
      <Loaded query={query} placeholder={<Skeleton className="h-96" />}>
        {(loaded) => <Leader {...times(loaded)} />}
      </Loaded>
      {best && query.isError && <Notice tone="error">{messageOf(query.error)}</Notice>}
      <div className="flex items-center gap-2 max-[23.5rem]:[&>.shrink-0>svg]:hidden">
        {toMine}
        {(plan.replies.answered > 1 || among) && <PeopleFilter plan={plan} chosen={people} onChange={setPeople} />}
        <div className="flex min-w-0 grow justify-end">
          <ZoneButton view={view} hostZone={plan.timeZone} />
        </div>
      </div>
      {best && (
        <>
          <HeatMap
            view={view}
            heat={best}
            lit={litBy(view, best, chosen)}
            onChoose={({ start }) => choose(formatInstant(start), 'cell')}
          />
          {best.answered > 0 && (
            <p className="text-balance text-center text-sm text-subtle">
              {t('grid.heat_hint')} {best.cells.ifNeedBe.some(Boolean) && t('grid.plus_hint')}
            </p>
          )}
          <Unanswered plan={plan} />
          <RunnersUp {...times(best)} onChoose={(at) => choose(at, 'time')} />
        </>
      )}
      {chosen && <ChosenTime {...{ plan, view, chosen, among }} onClose={close} />}
    </div>
  );
}

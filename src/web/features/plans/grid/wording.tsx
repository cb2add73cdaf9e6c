import { t } from 'i18next';
import { parseEnds } from '#web/lib/api/instants.ts';
import type { Formats } from '#web/lib/i18n/formats.ts';
import { fewNames } from '#web/lib/i18n/short-list.ts';
import type { RatedTime } from './use-best-times.ts';
import type { GridView } from './view.ts';

const nameSome = (formats: Formats, { count, names }: RatedTime['missing']) => fewNames(formats, names, count);

/** "4 of 6 are free · Ben if need be · without Chloé" */
export function sayWhoCan(formats: Formats, { yes, ifNeedBe, missing }: RatedTime, isFiltered = false): string {
  const total = yes.count + ifNeedBe.count + missing.count;
  if (total === 1 && yes.count === 1) return t('grid.one_can', { name: yes.names.join() });
  if (total === yes.count) return t(isFiltered ? 'grid.all_can' : 'polls.suits_all', { total });
  return [
    t('grid.free_of', { count: yes.count, total }),
    ifNeedBe.count > 0 && t('grid.names_if_need_be', { names: nameSome(formats, ifNeedBe) }),
    missing.count > 0 && t('grid.without', { names: nameSome(formats, missing) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface TimeTitleProps {
  view: GridView;
  time: Pick<RatedTime, 'start' | 'end'>;
  style?: 'short' | 'full';
}

export function TimeTitle({ view, time, style }: TimeTitleProps) {
  const { day, hours } = view.describe(parseEnds(time), style);
  return (
    <>
      {day} <span className="inline-block font-normal">{hours}</span>
    </>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CommonTime } from '#core/availability/common-time.ts';
import { HOUR } from '#core/time/instant.ts';
import { lengthOf } from '#core/time/interval.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { Faces } from '#web/features/accounts/faces.tsx';
import { formatEnds } from '#web/lib/api/instants.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Row } from '#web/ui/row.tsx';
import { AskThem } from '../ask-them.tsx';
import { Dated, WithAge } from '../dated.tsx';
import { CommonMark, whoIsFree } from './common-mark.tsx';
import type { Overlay } from './use-overlay.ts';

/** A stretch that is longer than this is not proposed whole, but for the usual length of a plan. */
const LONGEST_PLAN = 6 * HOUR;
const USUAL_PLAN = 3 * HOUR;

interface CommonRowProps {
  overlay: Overlay;
  time: CommonTime;
  leading: ReactNode;
  title: string;
  detail: string;
}

function CommonRow({ overlay: { company }, time, ...row }: CommonRowProps) {
  const { t } = useTranslation();
  const params = new URLSearchParams({
    ...formatEnds(lengthOf(time) > LONGEST_PLAN ? { start: time.start, end: time.start + USUAL_PLAN } : time),
    [company.kind === 'group' ? 'conversation' : 'with']: company.id,
  });
  return (
    <Row {...row}>
      <ButtonLink href={`/events/new?${params}`}>{t('overlay.plan')}</ButtonLink>
    </Row>
  );
}

/** Past this many, people of whom nothing is known are counted instead of named. */
const MOST_NAMED = 3;

function Unknown({ overlay: { company, unknown, isPast } }: { overlay: Overlay }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (unknown.length === 0 || isPast) return null;
  const names = formats.list(unknown.map(({ firstName }) => firstName));
  return (
    <>
      {unknown.length > MOST_NAMED
        ? t('overlay.unknown_many', { total: unknown.length })
        : t('overlay.unknown', { names })}{' '}
      <AskThem people={unknown} groupId={company.kind === 'group' ? company.id : undefined} />
    </>
  );
}

/** The first of the page's best times, beside the mark that they have in the grid, so that it needs no legend. */
export function CommonSummary({ overlay }: { overlay: Overlay }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { query, common, times, isMineUnknown, isPast } = overlay;
  const best = times.find(({ freeIds }) => freeIds.length + 1 === common.most);
  return (
    <Dated query={query} placeholder={<Skeleton className="h-11" />}>
      {() => (
        <section aria-label={t('overlay.best')} className="grid min-h-11 content-center">
          {best ? (
            <div className="-my-2">
              <CommonRow
                overlay={overlay}
                time={best}
                leading={
                  <span aria-hidden="true" className="relative size-9 shrink-0">
                    <CommonMark common={common} slot={best} />
                  </span>
                }
                title={`${formats.date(best.date, 'weekday')} ${formats.date(best.date, 'dayMonth')}, ${formats.times(best)}`}
                detail={whoIsFree(best, common.total)}
              />
            </div>
          ) : (
            <p className="font-semibold text-sm">
              {t(isMineUnknown && !isPast ? 'overlay.mine_unknown' : 'overlay.none')}
            </p>
          )}
          <p className="mt-1 text-sm text-subtle empty:hidden">
            <Unknown overlay={overlay} />
          </p>
        </section>
      )}
    </Dated>
  );
}

/** The selected day's times with whoever is laid over my calendar, and who would be missing from each. */
export function CommonDay({ overlay, date }: { overlay: Overlay; date: PlainDate }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { query, company, common } = overlay;
  const times = common.on(date);
  if (times.length === 0) return null;
  function detailOf(time: CommonTime): string {
    const missing = company.people.filter(({ id }) => !time.freeIds.includes(id)).map(({ firstName }) => firstName);
    return time.isEveryone
      ? whoIsFree(time, common.total)
      : t('overlay.without', { names: shortList(formats, missing) });
  }
  return (
    <WithAge query={query}>
      <ul aria-label={t('overlay.with', { name: company.name })} className="-my-2">
        {times.map((time) => (
          <li key={time.slot}>
            <CommonRow
              overlay={overlay}
              time={time}
              leading={<Faces people={company.people.filter(({ id }) => time.freeIds.includes(id))} limit={3} />}
              title={formats.times(time)}
              detail={detailOf(time)}
            />
          </li>
        ))}
      </ul>
    </WithAge>
  );
}

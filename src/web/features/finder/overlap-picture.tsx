import { useTranslation } from 'react-i18next';
import type { Status } from '#core/availability/status.ts';
import { StatusBadge, StatusIcon, toneOf } from '#web/features/availability/status.tsx';
import { Badge } from '#web/ui/badge.tsx';

const DAYS = ['wed', 'thu', 'fri', 'sat', 'sun'] as const;
const COMMON_DAY = 'fri';

const EXAMPLE: Record<string, Status[]> = {
  Ana: ['busy', 'available', 'available', 'tentative', 'busy'],
  Léo: ['available', 'busy', 'available', 'busy', 'tentative'],
  Maya: ['tentative', 'busy', 'available', 'available', 'unavailable'],
  Sam: ['busy', 'tentative', 'available', 'unavailable', 'available'],
};

/** The idea of the product in one drawing, for people who have no data yet. */
export function OverlapPicture() {
  const { t } = useTranslation();
  return (
    <div
      role="img"
      aria-label={t('landing.picture')}
      className="rounded-lg bg-card p-4 shadow-float sm:p-7 lg:rotate-1"
    >
      <div className="grid grid-cols-[auto_repeat(5,1fr)] items-center gap-1.5 text-sm sm:gap-2">
        <span />
        {DAYS.map((day) => (
          <span
            key={day}
            className={`rounded-full py-1 text-center font-semibold text-xs ${day === COMMON_DAY ? 'bg-primary text-on-primary' : 'text-subtle'}`}
          >
            {t(`landing.${day}`)}
          </span>
        ))}
        {Object.entries(EXAMPLE).flatMap(([name, statuses]) => [
          <span key={name} className="pr-2 font-semibold">
            {name}
          </span>,
          ...statuses.map((status, index) => (
            <span
              key={`${name} ${DAYS[index]}`}
              className={`grid h-11 place-items-center rounded-md *:size-4 sm:h-14 ${toneOf(status)}`}
            >
              <StatusIcon status={status} />
            </span>
          )),
        ])}
      </div>
      <div className="mt-5 flex flex-wrap items-center gap-2">
        <span className="font-bold text-lg">{t('landing.picture_result')}</span>
        <StatusBadge status="available" />
        <span className="grow" />
        <Badge>{t('common.sample')}</Badge>
      </div>
    </div>
  );
}

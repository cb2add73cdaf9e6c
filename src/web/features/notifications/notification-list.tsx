import { useQuery } from '@tanstack/react-query';
import { Bell } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Notification } from '#contract/notifications/notifications.ts';
import { groupBy } from '#core/group-by.ts';
import { DAYS_IN_WEEK } from '#core/time/calendar-page.ts';
import { addDays } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { NotificationRow, PileRow } from './notification-row.tsx';
import { notificationsQuery } from './queries.ts';

const SHOWN_IN_A_PERIOD = 10;
const SMALLEST_PILE = 3;

/** News of these kinds differs only by who it is about, so many of them make one row. */
const PILED_KINDS = ['friend_request', 'friend_added'] as const;

function rowsOf(notifications: Notification[]) {
  const byKind = groupBy(notifications, ({ kind }) => kind);
  return notifications.flatMap((each) => {
    const kind = PILED_KINDS.find((piled) => piled === each.kind);
    const pile = byKind.get(each.kind) ?? [];
    if (!kind || pile.length < SMALLEST_PILE) return <NotificationRow key={each.id} notification={each} />;
    return each === pile[0] ? <PileRow key={kind} kind={kind} pile={pile} /> : [];
  });
}

function Periods({ notifications }: { notifications: Notification[] }) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const today = useToday();
  const periods = groupBy(notifications, ({ createdAt }) => {
    const date = dateAt(zone, Date.parse(createdAt));
    if (date >= today) return 'today';
    return date > addDays(today, -DAYS_IN_WEEK) ? 'week' : 'earlier';
  });
  return [...periods].map(([period, news]) => (
    <Section key={period} title={t(`news.${period}`)}>
      <Folded items={rowsOf(news)} limit={SHOWN_IN_A_PERIOD}>
        {(shown) => <Rows>{shown}</Rows>}
      </Folded>
    </Section>
  ));
}

export function NotificationList() {
  const { t } = useTranslation();
  return (
    <section aria-label={t('news.latest')} className="flex min-w-0 flex-col gap-6">
      <Loaded query={useQuery(notificationsQuery)}>
        {({ notifications }) =>
          notifications.length === 0 ? (
            <EmptyState icon={Bell} title={t('news.empty')} hint={t('news.empty_hint')} />
          ) : (
            <Periods notifications={notifications} />
          )
        }
      </Loaded>
    </section>
  );
}

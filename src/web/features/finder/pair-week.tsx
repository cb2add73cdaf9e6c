import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Friend } from '#contract/friends/friends.ts';
import type { DayView } from '#core/availability/day-view.ts';
import { SLOT_NAMES, type SlotName } from '#core/availability/slots.ts';
import { DAYS_IN_WEEK, spanFrom } from '#core/time/calendar-page.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { AskThem } from '#web/features/availability/ask-them.tsx';
import { WithAge } from '#web/features/availability/dated.tsx';
import { PeopleGrid } from '#web/features/availability/people-grid.tsx';
import { useDays } from '#web/features/availability/use-days.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Section } from '#web/ui/section.tsx';
import { rowsOf } from './rows-of.tsx';

interface GridProps {
  friend: Friend;
  mine: DayView[];
  theirs: DayView[];
}

function Grid({ friend, mine, theirs }: GridProps) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const formats = useFormats();
  const now = useNow();
  const [slot, setSlot] = useState<SlotName>('evening');
  const slotOf = (day?: DayView) => day?.slots[SLOT_NAMES.indexOf(slot)];
  const isFree = (day?: DayView) => slotOf(day)?.status === 'available';
  const shared = mine.find((day, index) => isFree(day) && isFree(theirs[index]) && (slotOf(day)?.end ?? 0) > now);
  const columns = mine.map((day, index) => ({
    key: day.date,
    date: day.date,
    statuses: [day, theirs[index]].map((one) => slotOf(one)?.status ?? 'unknown'),
  }));
  return (
    <>
      <Choice label={t('pair.slot')} look="segments" options={SLOT_NAMES} value={slot} onChange={setSlot}>
        {(name) => t(`pair.${name}`)}
      </Choice>
      <PeopleGrid
        label={t(`pair.${slot}`)}
        columns={columns}
        rows={rowsOf([user, friend], columns)}
        lit={shared?.date}
        onChoose={({ date }) => navigate(`/friend-calendar/${friend.id}?date=${date}`)}
      />
      {theirs.every(({ slots }) => slots.every(({ status }) => status === 'unknown')) && (
        <p className="text-sm text-subtle">
          {t('pair.nothing_known', { name: friend.firstName })} <AskThem people={[friend]} />
        </p>
      )}
      {shared && (
        <p className="text-sm text-subtle">
          {t(`pair.free_${slot}`, { day: formats.date(shared.date, 'longWeekday') })}
        </p>
      )}
    </>
  );
}

/** The coming days of a friend and me. A tap on a day opens it in their calendar. */
export function PairWeek({ friend }: { friend: Friend }) {
  const { t } = useTranslation();
  const span = spanFrom(useToday(), DAYS_IN_WEEK);
  const mine = useDays(useAccount().user.id, span);
  const theirs = useDays(friend.id, span);
  const placeholder = <Skeleton className="h-52" />;
  const open = (
    <Link href={`/friend-calendar/${friend.id}`} className={TEXT_ACTION}>
      {t('pair.open')}
    </Link>
  );
  return (
    <Section title={t('pair.title')} action={open}>
      <Loaded query={mine} placeholder={placeholder}>
        {(my) => (
          <Loaded query={theirs} placeholder={placeholder}>
            {({ days }) => (
              <WithAge query={mine.dataUpdatedAt < theirs.dataUpdatedAt ? mine : theirs}>
                <Grid friend={friend} mine={my.days} theirs={days} />
              </WithAge>
            )}
          </Loaded>
        )}
      </Loaded>
    </Section>
  );
}

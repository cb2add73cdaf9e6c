import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { gatherNotes } from '#core/availability/notes.ts';
import { daysAround, type Outlook, outlookOf } from '#core/availability/outlook.ts';
import type { Note } from '#core/availability/schedule.ts';
import type { Status } from '#core/availability/status.ts';
import { clipAll, hullOf, type Interval, overlaps } from '#core/time/interval.ts';
import { dateAt } from '#core/time/zone.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { Dated } from '#web/features/availability/dated.tsx';
import { StatusBadge } from '#web/features/availability/status.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { type Everyone, useEveryone } from './use-everyone.ts';

const FREEST_FIRST: readonly Status[] = ['available', 'partly', 'tentative', 'busy', 'unavailable', 'unknown'];
const SHOWN_AT_FIRST = 6;

type DayOutlook = Outlook & Interval;

const rankOf = (days: DayOutlook[]) => days.reduce((sum, { status }) => sum + FREEST_FIRST.indexOf(status), 0);

function FriendRow({ days, notes, ...friend }: Friend & { days: DayOutlook[]; notes: Note[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const weekdayOf = ({ start }: Interval) => formats.date(dateAt(formats.zone, start), 'weekday');
  const describe = (free: Interval) =>
    free.start === now ? t('who.until', { time: formats.time(free.end) }) : `${weekdayOf(free)} ${formats.times(free)}`;
  const firstFree = days.find(({ free }) => free)?.free;
  // Over several days, hours are left out for a day that is wholly free, and a note for only one day names it.
  const worthSaying = days.flatMap(({ free, status }) =>
    free && (days.length === 1 || status !== 'available') ? free : [],
  );
  const quote = (note: Note) => {
    const text = t('calendar.quoted', { note: note.note });
    return days.every((day) => overlaps(day, note)) ? text : `${weekdayOf(note)} ${text}`;
  };
  const lines = [...worthSaying.map(describe), ...notes.map(quote)];
  const detail = lines.map((line) => (
    <span key={line} className="block">
      {line}
    </span>
  ));
  return (
    <PersonRow
      person={friend}
      detail={lines.length > 0 ? detail : undefined}
      href={`/friend-calendar/${friend.id}?date=${dateAt(formats.zone, (firstFree ?? hullOf(days)).start)}`}
    >
      <span className={days.length > 1 ? 'flex w-full flex-wrap gap-x-3 gap-y-1 min-[22rem]:pl-13' : undefined}>
        {days.map((day) => (
          <span key={day.start} className="flex items-center gap-1.5 text-subtle text-xs">
            {days.length > 1 && `${weekdayOf(day)} `}
            <StatusBadge status={day.status} />
          </span>
        ))}
      </span>
    </PersonRow>
  );
}

/** How free each friend is during `times`, which are on different days, with the notes that they left for then. */
export function Outlooks({ friends, times }: { friends: Friend[]; times: Interval[] }) {
  const query = useEveryone(daysAround(useFormats().zone, hullOf(times)));
  const freestFirst = (everyone: Everyone) =>
    friends
      .map((friend) => {
        const { intervals = [], notes = [] } = everyone.get(friend.id) ?? {};
        const days = times.map((time) => ({ ...time, ...outlookOf(intervals, time) }));
        return { ...friend, days, notes: gatherNotes(times.flatMap((time) => clipAll(notes, time))) };
      })
      .sort((a, b) => rankOf(a.days) - rankOf(b.days));
  return (
    <Dated query={query}>
      {(everyone) => (
        <CrowdList people={freestFirst(everyone)} limit={SHOWN_AT_FIRST}>
          {(friend) => <FriendRow key={friend.id} {...friend} />}
        </CrowdList>
      )}
    </Dated>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '../../../contract/friends.ts';
import { MONTHS_AHEAD } from '../../../core/availability/horizon.ts';
import { daysAround, OCCASIONS, type Occasion, outlookOf, timeOf } from '../../../core/availability/outlook.ts';
import type { Status } from '../../../core/availability/status.ts';
import type { Timeline } from '../../../core/availability/timeline.ts';
import type { Interval } from '../../../core/time/interval.ts';
import { addDays, addMonths, isPlainDate } from '../../../core/time/plain-date.ts';
import { dateAt } from '../../../core/time/zone.ts';
import { useFormats } from '../../lib/i18n/use-formats.ts';
import { useNow, useToday } from '../../lib/use-now.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Choice } from '../../ui/choice.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { TextField } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Crowd } from '../accounts/crowd.tsx';
import { PersonRow } from '../accounts/person.tsx';
import { friendsQuery } from '../friends/queries.ts';
import { StatusBadge } from './status.tsx';
import { useEveryone } from './use-everyone.ts';

const FREEST_FIRST: readonly Status[] = ['available', 'tentative', 'busy', 'unavailable', 'unknown'];
const SHOWN_AT_FIRST = 6;

function Outlooks({ friends, time }: { friends: Friend[]; time: Interval }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();

  const everyone = useEveryone(daysAround(formats.zone, time));
  const dateOf = (instant: number) => dateAt(formats.zone, instant);
  const describe = (free: Interval) =>
    free.start === now
      ? t('who.until', { time: formats.time(free.end) })
      : `${formats.date(dateOf(free.start), 'weekday')} ${formats.times(free)}`;
  const freestFirst = (timelines: Map<string, Timeline>) =>
    friends
      .map((friend) => ({ ...friend, outlook: outlookOf(timelines.get(friend.id) ?? [], time) }))
      .sort((a, b) => FREEST_FIRST.indexOf(a.outlook.status) - FREEST_FIRST.indexOf(b.outlook.status));

  return (
    <Loaded query={everyone}>
      {(timelines) => (
        <Crowd people={freestFirst(timelines)} limit={SHOWN_AT_FIRST}>
          {(shown) => (
            <ul className="-my-2">
              {shown.map(({ outlook: { free, ...outlook }, ...friend }) => (
                <PersonRow
                  key={friend.id}
                  person={friend}
                  detail={free && describe(free)}
                  href={`/friend-calendar/${friend.id}?date=${dateOf((free ?? time).start)}`}
                >
                  <StatusBadge {...outlook} />
                </PersonRow>
              ))}
            </ul>
          )}
        </Crowd>
      )}
    </Loaded>
  );
}

function WhoIsFree({ friends }: { friends: Friend[] }) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const today = useToday();
  const [occasion, setOccasion] = useState<Occasion>('now');
  const [typed, setTyped] = useState<string>(addDays(today, 1));
  const lastDay = addMonths(today, MONTHS_AHEAD);
  const date = isPlainDate(typed) && typed >= today && typed <= lastDay ? typed : undefined;
  const time = timeOf(occasion, zone, useNow(), date ?? today);
  return (
    <>
      <Choice label={t('who.when')} look="segments" options={OCCASIONS} value={occasion} onChange={setOccasion}>
        {(name) => t(`who.${name}`)}
      </Choice>
      {occasion === 'date' && (
        <TextField
          label={t('who.which_day')}
          type="date"
          min={today}
          max={lastDay}
          value={typed}
          onChange={setTyped}
          error={date ? undefined : t('calendar.out_of_reach', { months: MONTHS_AHEAD })}
        />
      )}
      {(occasion !== 'date' || date) && <Outlooks friends={friends} time={time} />}
    </>
  );
}

export function WhoIsFreeCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('who.title')}>
      <Loaded query={useQuery(friendsQuery)}>
        {(friends) =>
          friends.length > 0 ? (
            <WhoIsFree friends={friends} />
          ) : (
            <EmptyState icon={Users} title={t('friends.none')} hint={t('who.no_friends')}>
              <ButtonLink href="/friends">{t('friends.find')}</ButtonLink>
            </EmptyState>
          )
        }
      </Loaded>
    </Card>
  );
}

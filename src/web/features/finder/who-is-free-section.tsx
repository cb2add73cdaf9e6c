import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { MONTHS_AHEAD } from '#core/availability/horizon.ts';
import { OCCASIONS, type Occasion, timesOf } from '#core/availability/outlook.ts';
import { addDays, addMonths, isPlainDate } from '#core/time/plain-date.ts';
import { FreeUntil } from '#web/features/availability/marks/free-until.tsx';
import { NoFriends } from '#web/features/friends/no-friends.tsx';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { Choice } from '#web/ui/choice.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { Outlooks } from './outlooks.tsx';

function WhoIsFree({ friends }: { friends: Friend[] }) {
  const { t } = useTranslation();
  const { zone } = useFormats();
  const today = useToday();
  const [occasion, setOccasion] = useState<Occasion>('now');
  const [typed, setTyped] = useState<string>(addDays(today, 1));
  const lastDay = addMonths(today, MONTHS_AHEAD);
  const date = isPlainDate(typed) && typed >= today && typed <= lastDay ? typed : undefined;
  const times = timesOf(occasion, zone, useNow(), date ?? today);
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
      {(occasion !== 'date' || date) && <Outlooks friends={friends} times={times} />}
    </>
  );
}

export function WhoIsFreeSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('who.title')} action={<FreeUntil />}>
      <Loaded query={useQuery(friendsQuery)} empty={<NoFriends hint={t('who.no_friends')} />}>
        {(friends) => <WhoIsFree friends={friends} />}
      </Loaded>
    </Section>
  );
}

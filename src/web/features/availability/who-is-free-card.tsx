import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '../../../contract/friends.ts';
import { MONTHS_AHEAD } from '../../../core/availability/horizon.ts';
import { OCCASIONS, type Occasion, timesOf } from '../../../core/availability/outlook.ts';
import { addDays, addMonths, isPlainDate } from '../../../core/time/plain-date.ts';
import { useFormats } from '../../lib/i18n/use-formats.ts';
import { useNow, useToday } from '../../lib/use-now.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Choice } from '../../ui/choice.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { TextField } from '../../ui/field.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { friendsQuery } from '../friends/queries.ts';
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

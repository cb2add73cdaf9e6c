import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { Button } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { blocksQuery } from '../queries.ts';
import { useUnblock } from './use-blocks.ts';

function BlockedRow({ person }: { person: Person }) {
  const { t } = useTranslation();
  const unblock = useUnblock(person);
  return (
    <PersonRow person={person} href={`/view-as/${person.id}`}>
      <Button onClick={() => unblock.mutate()}>{t('safety.unblock')}</Button>
    </PersonRow>
  );
}

export function BlockedCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('my_privacy.blocked')} hint={t('my_privacy.blocked_hint')}>
      <Loaded query={useQuery(blocksQuery)} empty={<p className="text-sm">{t('my_privacy.nobody_blocked')}</p>}>
        {(people) => (
          <ul className="-my-2">
            {people.map((person) => (
              <BlockedRow key={person.id} person={person} />
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}

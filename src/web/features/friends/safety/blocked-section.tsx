import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { Button } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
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

export function BlockedSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('my_privacy.blocked')} hint={t('my_privacy.blocked_hint')}>
      <Loaded query={useQuery(blocksQuery)} empty={<p className="text-sm">{t('my_privacy.nobody_blocked')}</p>}>
        {(people) => (
          <Rows>
            {people.map((person) => (
              <BlockedRow key={person.id} person={person} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

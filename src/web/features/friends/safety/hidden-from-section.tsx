import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { PersonRow } from '#web/features/accounts/person.tsx';
import { Button } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { hiddenFromQuery, useHiding } from './use-hiding.ts';

function HiddenFromRow({ person }: { person: Person }) {
  const { t } = useTranslation();
  const { setHiding } = useHiding(person);
  return (
    <PersonRow person={person} href={`/view-as/${person.id}`}>
      <Button onClick={() => setHiding(false)}>{t('hiding.stop')}</Button>
    </PersonRow>
  );
}

export function HiddenFromSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('hiding.title')} hint={t('hiding.hint')}>
      <Loaded query={useQuery(hiddenFromQuery)} empty={<p className="text-sm">{t('hiding.nobody')}</p>}>
        {(people) => (
          <Rows>
            {people.map((person) => (
              <HiddenFromRow key={person.id} person={person} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { AddCalendarButton } from './source-buttons.tsx';
import { SourceRow } from './source-row.tsx';
import { sourcesQuery } from './use-sources.ts';

export function SourcesSection() {
  const { t } = useTranslation();
  return (
    <Section title={t('sources.title')} hint={t('sources.hint')}>
      <Loaded query={useQuery(sourcesQuery)}>
        {(sources) => (
          <ul className="flex flex-col gap-4 empty:hidden">
            {sources.map((source) => (
              <SourceRow key={source.id} source={source} />
            ))}
          </ul>
        )}
      </Loaded>
      <AddCalendarButton />
    </Section>
  );
}

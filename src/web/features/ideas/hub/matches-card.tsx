import { useQuery } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Card } from '#web/ui/card.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { matchesQuery } from '../queries.ts';
import { MatchList } from './match-list.tsx';

export function MatchesCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('matches.title')} hint={t('matches.hint')}>
      <Loaded
        query={useQuery(matchesQuery)}
        empty={<EmptyState icon={Sparkles} title={t('matches.none')} hint={t('matches.none_hint')} />}
      >
        {(matches) => <MatchList matches={matches} />}
      </Loaded>
    </Card>
  );
}

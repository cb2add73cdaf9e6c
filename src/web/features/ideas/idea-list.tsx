import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { IdeaCard } from './card/idea-card.tsx';

const SHOWN_AT_FIRST = 30;

export interface QuestionProps {
  ideas: Idea[];
}

interface IdeaListProps extends QuestionProps {
  companyIds?: string[];
  praise?: (idea: Idea) => string | undefined;
}

export function IdeaList({ ideas, companyIds, praise }: IdeaListProps) {
  const { t } = useTranslation();
  if (ideas.length === 0) {
    return <EmptyState icon={SearchX} title={t('questions.nothing')} hint={t('questions.nothing_hint')} />;
  }
  return (
    <Folded items={ideas} limit={SHOWN_AT_FIRST}>
      {(shown) => (
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-4">
          {shown.map((idea) => (
            <IdeaCard key={idea.id} idea={idea} companyIds={companyIds} praise={praise?.(idea)} />
          ))}
        </div>
      )}
    </Folded>
  );
}

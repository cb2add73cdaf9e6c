import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Category } from '#contract/ideas/kinds.ts';
import { Summary } from '#web/ui/summary.tsx';
import { IdeaList } from '../idea-list.tsx';
import { DiyQuestion } from './diy-question.tsx';
import { FilmsQuestion } from './films-question.tsx';
import { GamesQuestion } from './games-question.tsx';
import { OthersQuestion } from './others-question.tsx';
import { ideasIn } from './sections.ts';
import { Starters } from './starters.tsx';

const QUESTIONS = { games: GamesQuestion, films: FilmsQuestion, diy: DiyQuestion, others: OthersQuestion };

export function SectionIdeas({ category, ideas }: { category: Category; ideas: Idea[] }) {
  const { t } = useTranslation();
  const { current, done } = ideasIn(category, ideas);
  const Question = QUESTIONS[category];
  return (
    <>
      {current.length > 0 ? <Question ideas={current} /> : <Starters category={category} />}
      {done.length > 0 && (
        <details className="space-y-2">
          <Summary className="w-fit px-1">{t('ideas.done_list', { total: done.length })}</Summary>
          <IdeaList ideas={done} />
        </details>
      )}
    </>
  );
}

import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import type { Category } from '#contract/ideas/kinds.ts';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Section } from '#web/ui/section.tsx';
import { Summary } from '#web/ui/summary.tsx';
import { IdeaDialog } from '../form/idea-dialog.tsx';
import { IdeaList } from '../idea-list.tsx';
import { DiyQuestion, FilmsQuestion, GamesQuestion, OthersQuestion } from './questions.tsx';
import { ideasIn, SECTIONS } from './sections.ts';

const QUESTIONS = { games: GamesQuestion, films: FilmsQuestion, diy: DiyQuestion, others: OthersQuestion };

function Starters({ category }: { category: Category }) {
  const { t } = useTranslation();
  const { icon, starters } = SECTIONS[category];
  return (
    <Section>
      <EmptyState
        icon={icon}
        title={t(`sections.${category}.empty`)}
        hint={`${t(`sections.${category}.hint`)} ${t('ideas.starters_hint')}`}
      >
        <div className="flex flex-wrap justify-center gap-2">
          {starters.map((starter) => (
            <DialogButton
              key={starter.name}
              icon={Plus}
              dialog={(close) => <IdeaDialog category={category} starter={starter} onClose={close} />}
            >
              {t(`starters.${starter.name}.title`)}
            </DialogButton>
          ))}
        </div>
      </EmptyState>
    </Section>
  );
}

export function SectionIdeas({ category, ideas }: { category: Category; ideas: Idea[] }) {
  const { t } = useTranslation();
  const { current, done } = ideasIn(category, ideas);
  const Question = QUESTIONS[category];
  return (
    <>
      {current.length > 0 ? (
        <Section>
          <Question ideas={current} />
        </Section>
      ) : (
        <Starters category={category} />
      )}
      {done.length > 0 && (
        <details className="space-y-2">
          <Summary className="w-fit px-1">{t('ideas.done_list', { total: done.length })}</Summary>
          <IdeaList ideas={done} />
        </details>
      )}
    </>
  );
}

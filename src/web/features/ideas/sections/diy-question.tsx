import { useTranslation } from 'react-i18next';
import { helpersOf } from '#core/ideas/questions.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Card } from '#web/ui/card.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { IdeaList, type QuestionProps } from '../idea-list.tsx';

const NEEDS = ['all', 'hands', 'tools'] as const;

export function DiyQuestion({ ideas }: QuestionProps) {
  const { t } = useTranslation();
  const [text, setNeed] = useSearchParam('need');
  const need = NEEDS.find((name) => name === text) ?? 'all';
  const projects = {
    all: ideas,
    hands: ideas.filter((project) => helpersOf(project).found < helpersOf(project).needed),
    tools: ideas.filter(({ items }) => items.some(({ isClaimed }) => !isClaimed)),
  };
  return (
    <>
      <Card title={t('sections.diy.question')}>
        <Choice label={t('sections.diy.question')} look="chips" options={NEEDS} value={need} onChange={setNeed}>
          {(name) => t(`questions.${name}`)}
        </Choice>
      </Card>
      <IdeaList ideas={projects[need]} />
    </>
  );
}

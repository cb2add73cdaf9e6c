import { useTranslation } from 'react-i18next';
import { OUTINGS } from '#contract/ideas/kinds.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Choice } from '#web/ui/choice.tsx';
import { IdeaList, type QuestionProps } from '../idea-list.tsx';

export function OthersQuestion({ ideas }: QuestionProps) {
  const { t } = useTranslation();
  const [text, setOuting] = useSearchParam('outing');
  const outing = OUTINGS.find((name) => name === text);
  return (
    <>
      <div className="max-w-md">
        <Choice
          label={t('idea_form.outing')}
          look="segments"
          options={['all', ...OUTINGS]}
          value={outing ?? 'all'}
          onChange={setOuting}
        >
          {(name) => t(name === 'all' ? 'questions.all' : `outings.${name}`)}
        </Choice>
      </div>
      <IdeaList ideas={ideas.filter((idea) => !outing || idea.outing === outing)} />
    </>
  );
}

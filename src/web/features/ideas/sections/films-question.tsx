import { useTranslation } from 'react-i18next';
import { isWantedByAll, watchable } from '#core/ideas/questions.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { useCompany } from '#web/features/finder/use-company.ts';
import { Card } from '#web/ui/card.tsx';
import { IdeaList, type QuestionProps } from '../idea-list.tsx';
import { CompanyPicker } from './company-picker.tsx';

export function FilmsQuestion({ ideas }: QuestionProps) {
  const { t } = useTranslation();
  const company = useCompany();
  const otherIds = company.chosen.map(({ id }) => id);
  const viewerIds = [useAccount().user.id, ...otherIds];
  return (
    <>
      <Card title={t('sections.films.question')} hint={t('questions.films_hint')}>
        <CompanyPicker company={company} />
      </Card>
      {otherIds.length > 0 ? (
        <IdeaList
          ideas={watchable(ideas, viewerIds)}
          companyIds={otherIds}
          praise={(film) => (isWantedByAll(film, viewerIds) ? t('questions.all_want') : undefined)}
        />
      ) : (
        <IdeaList ideas={ideas} />
      )}
    </>
  );
}

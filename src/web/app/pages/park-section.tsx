import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Category } from '#contract/ideas/kinds.ts';
import { IdeaDialog } from '#web/features/ideas/form/idea-dialog.tsx';
import { ideasQuery } from '#web/features/ideas/queries.ts';
import { SectionIdeas } from '#web/features/ideas/sections/section-ideas.tsx';
import { WeekendRow } from '#web/features/ideas/sections/weekend-row.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Page } from '#web/ui/page.tsx';

export default function ParkSectionPage({ category }: { category: Category }) {
  const { t } = useTranslation();
  return (
    <Page
      title={t(`sections.${category}.name`)}
      leading={<BackLink label={t('not_found.park')} href="/park" />}
      action={
        <DialogButton
          variant="primary"
          icon={Plus}
          className="max-sm:w-11 max-sm:px-0"
          dialog={(close) => <IdeaDialog category={category} onClose={close} />}
        >
          <span className="max-sm:sr-only">{t(`sections.${category}.add`)}</span>
        </DialogButton>
      }
    >
      <Loaded query={useQuery(ideasQuery)}>{(ideas) => <SectionIdeas category={category} ideas={ideas} />}</Loaded>
      {category === 'others' && <WeekendRow />}
    </Page>
  );
}

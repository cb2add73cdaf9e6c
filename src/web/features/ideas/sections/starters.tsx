import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Category } from '#contract/ideas/kinds.ts';
import { Card } from '#web/ui/card.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { IdeaDialog } from '../form/idea-dialog.tsx';
import { SECTIONS } from './sections.ts';

export function Starters({ category }: { category: Category }) {
  const { t } = useTranslation();
  const { icon, starters } = SECTIONS[category];
  return (
    <Card>
      <EmptyState icon={icon} title={t(`sections.${category}.empty`)} hint={t('ideas.starters_hint')}>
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
    </Card>
  );
}

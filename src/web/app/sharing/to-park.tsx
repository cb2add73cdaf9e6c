import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CATEGORIES, type Category } from '#contract/ideas/kinds.ts';
import { MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { splitSharedText } from '#core/text/shared-text.ts';
import { IdeaDialog } from '#web/features/ideas/form/idea-dialog.tsx';
import { SectionIcon } from '#web/features/ideas/sections/marks.tsx';
import type { IncomingShare } from '#web/lib/device/incoming-share.ts';
import { Section } from '#web/ui/section.tsx';

export function ToPark({ share, onTaken }: { share: IncomingShare; onTaken: (path: string) => void }) {
  const { t } = useTranslation();
  const [chosen, choose] = useState<Category>();
  return (
    <Section title={t('sharing_in.to_park')} hint={share.files.length > 1 ? t('sharing_in.first_photo') : undefined}>
      <div className="grid grid-cols-2 gap-3">
        {CATEGORIES.map((category) => (
          <button
            key={category}
            type="button"
            onClick={() => choose(category)}
            className="flex items-center gap-3 rounded-lg bg-card p-3 text-left font-bold shadow-card max-[23rem]:flex-col"
          >
            <SectionIcon category={category} />
            {t(`sections.${category}.name`)}
          </button>
        ))}
      </div>
      {chosen && (
        <IdeaDialog
          category={chosen}
          brought={{ ...splitSharedText(share, MAX_TITLE_LENGTH), photo: share.files[0] }}
          onSaved={() => onTaken(`/${chosen}`)}
          onClose={() => choose(undefined)}
        />
      )}
    </Section>
  );
}

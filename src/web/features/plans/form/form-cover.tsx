import { Palette } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { lookOf } from '#core/plans/covers/suggest.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Cover, Emoji, OVER_COVER } from '#web/ui/cover.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import type { DetailsDraft } from './use-details-draft.ts';

const LookDialog = lazyOverlay(() => import('#web/ui/look-dialog.tsx'), { texts: ['look'] });

/** The invitation as it will look. It follows the title while that is typed, until a look is chosen. */
export function FormCover({ form }: { form: DetailsDraft }) {
  const { t } = useTranslation();
  const look = lookOf(form.draft);
  const isChosen = form.draft.emoji || form.draft.cover || form.photo.url;
  const top = (
    <div className="flex items-center gap-3 p-3 pb-1 pl-4 lg:p-6 lg:pb-2">
      <Emoji className="pt-1 text-5xl lg:text-6xl">{look.emoji}</Emoji>
      <div className={OVER_COVER}>
        <DialogButton
          variant="quiet"
          icon={Palette}
          dialog={(close) => (
            <LookDialog
              look={look}
              change={form.change}
              photo={form.photo}
              photoHint={t('plan_look.photo_hint')}
              automatic={isChosen ? t('plan_look.automatic') : undefined}
              onClose={close}
            />
          )}
        >
          {t('plan_look.change')}
        </DialogButton>
      </div>
    </div>
  );
  return (
    <Cover look={{ ...look, photoUrl: form.photo.url }} top={top} className="min-h-36 rounded-lg lg:min-h-52">
      <p
        aria-hidden="true"
        data-title={titleBeside({ ...form.draft, ...look })}
        className="h-8 truncate font-bold text-2xl tracking-tight before:content-[attr(data-title)] lg:h-11 lg:text-4xl/11"
      />
    </Cover>
  );
}

import { Palette } from 'lucide-react';
import { type KeyboardEvent, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { lookOf } from '#core/plans/covers/suggest.ts';
import { isForInputMethod } from '#web/lib/input-method.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Cover, CoverPicture, Emoji, OVER_COVER } from '#web/ui/cover.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import type { DetailsDraft } from './use-details-draft.ts';

const LookDialog = lazyOverlay(() => import('#web/ui/look-dialog.tsx'), { texts: ['look'] });

function LookSheet({ form, onClose }: { form: DetailsDraft; onClose: () => void }) {
  const { t } = useTranslation();
  const isChosen = form.draft.emoji || form.draft.cover || form.photo.url;
  return (
    <LookDialog
      look={lookOf(form.draft)}
      change={form.change}
      photo={form.photo}
      photoHint={t('plan_look.photo_hint')}
      automatic={isChosen ? t('plan_look.automatic') : undefined}
      onClose={onClose}
    />
  );
}

interface TitleCoverProps {
  form: DetailsDraft;
  error: unknown;
  label: string;
  /** More must be given before the form can be sent, so Enter only puts a phone's keyboard away. */
  isFollowed: boolean;
}

/** A low cover with the title's field on it, for a form that needs the rest of the first screen. Its emoji changes the look. */
export function TitleCover({ form, error, label, isFollowed }: TitleCoverProps) {
  const { t } = useTranslation();
  const look = lookOf(form.draft);
  const title = form.bind('title', error);
  const noteId = useId();
  function leaveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
    if (!isFollowed || event.key !== 'Enter' || isForInputMethod(event)) return;
    event.preventDefault();
    event.currentTarget.blur();
  }
  return (
    <div>
      <div className="relative isolate flex items-center gap-2 rounded-lg p-3 lg:gap-4 lg:p-6">
        <CoverPicture look={{ ...look, photoUrl: form.photo.url }} />
        <DialogButton
          aria-label={t('plan_look.change')}
          className="relative size-13 shrink-0 bg-card/90! p-0! shadow-card focus-visible:-outline-offset-2"
          dialog={(close) => <LookSheet form={form} onClose={close} />}
        >
          <Emoji className="text-3xl">{look.emoji}</Emoji>
          <Palette className="absolute -right-0.5 -bottom-0.5 size-5 rounded-full bg-card p-0.5 shadow-card" />
        </DialogButton>
        <input
          aria-label={label}
          aria-invalid={Boolean(title.error)}
          aria-describedby={noteId}
          placeholder={label}
          maxLength={MAX_TITLE_LENGTH}
          enterKeyHint="done"
          onKeyDown={leaveOnEnter}
          value={title.value}
          onChange={({ target }) => title.onChange(target.value)}
          className="h-13 w-full min-w-0 rounded-md border border-subtle/70 bg-card px-3.5 font-bold text-lg tracking-tight placeholder:font-semibold placeholder:text-subtle focus-visible:-outline-offset-2 aria-invalid:border-danger lg:max-w-md"
        />
      </div>
      <p id={noteId} aria-live="polite" className="text-danger text-sm not-empty:mt-1.5">
        {title.error}
      </p>
    </div>
  );
}

/** The invitation as it will look. It follows the title while that is typed, until a look is chosen. */
export function FormCover({ form }: { form: DetailsDraft }) {
  const { t } = useTranslation();
  const look = lookOf(form.draft);
  const top = (
    <div className="flex items-center gap-3 p-3 pb-1 pl-4 lg:p-6 lg:pb-2">
      <Emoji className="pt-1 text-5xl lg:text-6xl">{look.emoji}</Emoji>
      <div className={OVER_COVER}>
        <DialogButton variant="quiet" icon={Palette} dialog={(close) => <LookSheet form={form} onClose={close} />}>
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

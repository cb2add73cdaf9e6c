import clsx from 'clsx';
import { ImagePlus, WandSparkles, X } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { COVER_NAMES, type Look } from '#core/plans/covers/covers.ts';
import { firstEmojiIn } from '#core/plans/covers/emoji.ts';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { CoverPicture, Emoji } from '../covers/cover.tsx';
import type { DetailsDraft } from './use-details-draft.ts';

const USUAL_EMOJI = ['🍝', '🍕', '🍹', '☕', '🎂', '🎉', '🎬', '🎶', '🎲', '⚽', '🥾', '🌊'];

const OPTION = `${COVERED_LABEL} isolate grid min-h-11 place-items-center rounded-md ring-foreground ring-offset-(--surface) has-checked:ring-2 has-checked:ring-offset-2`;
const LEGEND = 'mb-2 font-semibold text-sm';

type Props = { form: DetailsDraft; look: Look };

function Covers({ form: { change, photo }, look }: Props) {
  const { t } = useTranslation();
  const name = useId();
  return (
    <fieldset>
      <legend className="sr-only">{t('look.cover')}</legend>
      <div className="grid grid-cols-4 gap-2">
        {COVER_NAMES.map((cover) => (
          <label key={cover} className={`${OPTION} aspect-3/2 last:col-span-full last:aspect-auto last:h-11`}>
            <CoverPicture look={{ cover }} />
            <input
              type="radio"
              name={name}
              aria-label={t(`look.covers.${cover}`)}
              checked={!photo.url && cover === look.cover}
              onChange={() => {
                change({ cover });
                photo.remove();
              }}
              className={COVERING_INPUT}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function PhotoField({ photo }: Pick<DetailsDraft, 'photo'>) {
  const { t } = useTranslation();
  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center gap-2">
        {photo.url && <img src={photo.url} alt="" className="h-11 w-16 rounded-md object-cover" />}
        <label
          className={buttonClass({ className: clsx(COVERED_LABEL, 'grow', photo.isUploading && 'animate-pulse') })}
        >
          <ImagePlus className="size-4 shrink-0" />
          {t(photo.isUploading ? 'look.uploading' : 'look.photo')}
          <input
            type="file"
            accept="image/*"
            className={COVERING_INPUT}
            onChange={({ target }) => {
              if (target.files?.[0]) photo.attach(target.files[0]);
              // Choosing the same file again, after a failure, must count as a change.
              target.value = '';
            }}
          />
        </label>
        {photo.url && (
          <Button icon={X} onClick={photo.remove}>
            {t('common.remove')}
          </Button>
        )}
      </div>
      {photo.url && <p className="text-sm text-subtle">{t('look.photo_hint')}</p>}
      {photo.problem && <Notice tone="error">{photo.problem}</Notice>}
    </div>
  );
}

function Emojis({ form: { change }, look }: Props) {
  const { t } = useTranslation();
  const name = useId();
  const [typed, setTyped] = useState('');
  const [suggested] = useState(look.emoji);
  const offered = [...new Set([...USUAL_EMOJI.slice(0, USUAL_EMOJI.includes(suggested) ? undefined : -1), suggested])];
  function type(text: string): void {
    // A second emoji replaces the first, so that nobody has to erase that one.
    const emoji = firstEmojiIn(text.replace(typed, '')) ?? firstEmojiIn(text);
    setTyped(emoji ?? text);
    if (emoji) change({ emoji });
  }
  return (
    <fieldset>
      <legend className={LEGEND}>{t('look.emoji')}</legend>
      <div className="mb-3 grid grid-cols-6 gap-1">
        {offered.map((emoji) => (
          <label key={emoji} className={`${OPTION} hover:bg-wash`}>
            <Emoji className="text-2xl">{emoji}</Emoji>
            <input
              type="radio"
              name={name}
              aria-label={emoji}
              checked={emoji === look.emoji}
              onChange={() => {
                change({ emoji });
                setTyped('');
              }}
              className={COVERING_INPUT}
            />
          </label>
        ))}
      </div>
      <TextField
        label={t('look.other_emoji')}
        value={typed}
        onChange={type}
        autoComplete="off"
        error={typed && !firstEmojiIn(typed) ? t('look.not_emoji') : undefined}
      />
    </fieldset>
  );
}

/** Each choice shows on the form's cover at once, and is saved with the form. */
export function LookDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  const { draft, change, photo } = props.form;
  function followTitle(): void {
    change({ emoji: null, cover: null });
    photo.remove();
    onClose();
  }
  return (
    <Dialog title={t('look.title')} onClose={onClose}>
      <Covers {...props} />
      <PhotoField photo={photo} />
      <Emojis {...props} />
      <div className="flex flex-wrap gap-2 *:grow">
        {(draft.emoji || draft.cover || photo.url) && (
          <Button icon={WandSparkles} onClick={followTitle}>
            {t('look.automatic')}
          </Button>
        )}
        <Button variant="primary" onClick={onClose}>
          {t('look.done')}
        </Button>
      </div>
    </Dialog>
  );
}

import clsx from 'clsx';
import { ImagePlus, Search, WandSparkles, X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { COVER_NAMES, type Look } from '#core/plans/covers/covers.ts';
import { Button, buttonClass } from './button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from './choice.tsx';
import { CoverPicture, Emoji } from './cover.tsx';
import { Dialog } from './dialog.tsx';
import { EmojiPicker } from './emoji/emoji-picker.ts';
import { Notice } from './notice.tsx';

const USUAL_EMOJI = ['🍝', '🍕', '🍹', '☕', '🎂', '🎉', '🎬', '🎶', '🎲', '⚽', '🥾', '🌊'];

const OPTION = `${COVERED_LABEL} isolate grid min-h-11 place-items-center rounded-md ring-foreground ring-offset-(--surface) has-checked:ring-2 has-checked:ring-offset-2`;
const LEGEND = 'mb-2 font-semibold text-sm';

interface Props {
  look: Look;
  /** A null emoji or cover follows the title. */
  change(choice: { [Part in keyof Look]?: Look[Part] | null }): void;
  photo: { url?: string; problem?: string; isUploading: boolean; attach(file: File): void; remove(): void };
  /** Says who will see a photo. */
  photoHint: string;
}

function Covers({ change, photo, look }: Props) {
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

function PhotoField({ photo, photoHint }: Props) {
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
      {photo.url && <p className="text-sm text-subtle">{photoHint}</p>}
      {photo.problem && <Notice tone="error">{photo.problem}</Notice>}
    </div>
  );
}

function Emojis({ change, look }: Props) {
  const { t } = useTranslation();
  const name = useId();
  const [isPicking, setPicking] = useState(false);
  const [own, setOwn] = useState(look.emoji);
  const offered = [...new Set([...USUAL_EMOJI.slice(0, USUAL_EMOJI.includes(own) ? undefined : -1), own])];
  function pick(emoji: string): void {
    setOwn(emoji);
    change({ emoji });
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
              onChange={() => change({ emoji })}
              className={COVERING_INPUT}
            />
          </label>
        ))}
      </div>
      <Button icon={Search} className="w-full" aria-haspopup="dialog" onClick={() => setPicking(true)}>
        {t('look.other_emoji')}
      </Button>
      {isPicking && <EmojiPicker onPick={pick} onClose={() => setPicking(false)} />}
    </fieldset>
  );
}

interface LookDialogProps extends Props {
  /** The label of the button that undoes every choice. It is left out while there is none to undo. */
  automatic?: string;
  above?: ReactNode;
  /** Holds back the button that closes, for when closing would lose a photo on its way. */
  isBusy?: boolean;
  onClose: () => void;
}

/** Chooses a cover or a photo, and an emoji. Each choice is passed on at once. */
export default function LookDialog({ automatic, above, isBusy, onClose, ...props }: LookDialogProps) {
  const { t } = useTranslation();
  const { change, photo } = props;
  function followTitle(): void {
    change({ emoji: null, cover: null });
    photo.remove();
    onClose();
  }
  return (
    <Dialog above={above} title={t('look.title')} onClose={onClose}>
      <Covers {...props} />
      <PhotoField {...props} />
      <Emojis {...props} />
      <div className="flex flex-wrap gap-2 *:grow">
        {automatic && (
          <Button icon={WandSparkles} onClick={followTitle}>
            {automatic}
          </Button>
        )}
        <Button variant="primary" isBusy={isBusy} onClick={onClose}>
          {t('look.done')}
        </Button>
      </div>
    </Dialog>
  );
}

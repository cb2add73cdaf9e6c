import { Download } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useDayNames } from '../wording.ts';

/** A very tall or wide photo is cropped to these proportions in the thread. */
const [TALLEST, WIDEST] = [3 / 4, 2];

export function Photo({ message: { photo, sender, createdAt } }: { message: Message }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const when = `${useDayNames().dayOf(createdAt, 'full')}, ${useFormats().time(Date.parse(createdAt))}`;
  if (!photo) return null;
  const title = t('chat.photo_from', { name: sender?.firstName ?? t('chat.gone') });
  const aspectRatio = Math.min(Math.max(photo.width / photo.height, TALLEST), WIDEST);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} className="my-1.5 block w-72 max-w-full rounded-sm">
        <img src={photo.url} alt={title} style={{ aspectRatio }} className="w-full rounded-sm bg-muted object-cover" />
      </button>
      {isOpen && (
        <Dialog isWide title={title} description={when} onClose={() => setOpen(false)}>
          <img src={photo.url} alt={title} className="max-h-[65dvh] min-h-0 w-full object-contain" />
          <ButtonAnchor href={photo.url} download="photo.webp" className="self-center" icon={Download}>
            {t('chat.download')}
          </ButtonAnchor>
        </Dialog>
      )}
    </>
  );
}

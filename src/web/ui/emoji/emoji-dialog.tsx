import { useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasKeyboard } from '#web/lib/device/media.ts';
import { isForInputMethod } from '#web/lib/input-method.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { Skeleton } from '../loading.tsx';
import { Notice } from '../notice.tsx';
import { EmojiGrid } from './emoji-grid.tsx';
import { emojiQuery } from './emoji-query.ts';
import { rememberEmoji, storedTone, storeTone } from './habits.ts';
import { useSections } from './sections.ts';
import { ToneMenu } from './tone-menu.tsx';

interface EmojiDialogProps {
  title?: string;
  onPick: (emoji: string) => void;
  onClose: () => void;
}

export default function EmojiDialog({ title, onPick, onClose }: EmojiDialogProps) {
  const { t } = useTranslation();
  const list = useQuery(emojiQuery);
  const grid = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState<number>();
  const [tone, setTone] = useState(storedTone);
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const sections = useSections(list.data, text, tone);

  function pick(emoji: string) {
    rememberEmoji(emoji);
    onClose();
    onPick(emoji);
  }

  function changeTone(next: number) {
    storeTone(next);
    setTone(next);
  }

  function onSearchKey(event: KeyboardEvent) {
    if (isForInputMethod(event) || !['ArrowDown', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    const best = sections.find(({ id }) => id === 'found')?.cells[0];
    if (event.key === 'Enter' && best) pick(best.emoji);
    else grid.current?.focus();
  }

  return (
    <Dialog title={title ?? t('emoji.title')} onClose={onClose}>
      <div
        ref={(box) => setWidth((known) => known ?? box?.clientWidth)}
        className="-mx-2 -mb-3 flex h-112 min-h-48 flex-col gap-1"
      >
        <div className="flex gap-2 px-2">
          <ToneMenu tone={tone} onChange={changeTone} />
          <input
            type="search"
            // On a phone, the keyboard would come up and cover the emoji.
            autoFocus={hasKeyboard()}
            autoComplete="off"
            autoCapitalize="off"
            aria-label={t('emoji.search')}
            placeholder={t('emoji.search')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={onSearchKey}
            className="min-w-0 grow text-ellipsis rounded-full bg-inset px-4 -outline-offset-1 placeholder:text-subtle"
          />
        </div>
        {list.isError && (
          <div className="px-2 pt-2">
            <Notice action={<Button onClick={() => list.refetch()}>{t('common.retry')}</Button>}>
              {t('emoji.unloaded')}
            </Notice>
          </div>
        )}
        <p aria-live="polite" className="wrap-anywhere text-center text-subtle not-empty:p-8">
          {sections.length === 0 && t('emoji.none', { text })}
        </p>
        {list.isPending && <Skeleton className="m-2 grow" />}
        {!list.isPending && width && sections.length > 0 && (
          <EmojiGrid key={`${list.status} ${text}`} ref={grid} sections={sections} width={width} onPick={pick} />
        )}
      </div>
    </Dialog>
  );
}

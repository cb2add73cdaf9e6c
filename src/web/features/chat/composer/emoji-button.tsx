import { Smile } from 'lucide-react';
import { type RefObject, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmojiPicker } from '#web/ui/emoji/emoji-picker.ts';
import { IconButton } from '#web/ui/icon-button.tsx';

/** Puts an emoji where the caret is, as if it were typed. A touch screen's own keyboard does that, so it is hidden there. */
export function EmojiButton({ box }: { box: RefObject<HTMLTextAreaElement | null> }) {
  const { t } = useTranslation();
  const [isPicking, setPicking] = useState(false);

  function open() {
    // A dialog gives the focus back to what had it, and the writer wants to go on typing.
    box.current?.focus();
    setPicking(true);
  }

  function insert(emoji: string) {
    box.current?.setRangeText(emoji, box.current.selectionStart, box.current.selectionEnd, 'end');
    box.current?.dispatchEvent(new Event('input', { bubbles: true }));
  }

  return (
    <div className="pointer-coarse:hidden">
      <IconButton icon={Smile} label={t('reactions.insert')} aria-haspopup="dialog" onClick={open} />
      {isPicking && <EmojiPicker onPick={insert} onClose={() => setPicking(false)} />}
    </div>
  );
}

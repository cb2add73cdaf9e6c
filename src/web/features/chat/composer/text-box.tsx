import { type LucideIcon, X } from 'lucide-react';
import {
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import { useTranslation } from 'react-i18next';
import { hasKeyboard } from '#web/lib/device/media.ts';
import { isForInputMethod } from '#web/lib/input-method.ts';
import { useSingleSubmit } from '#web/ui/double-taps.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { MentionList } from '../mentions/mention-list.tsx';
import { type Mentioning, useMentionPicker } from '../mentions/use-mention-picker.ts';
import { EmojiButton } from './emoji-button.tsx';

interface TextBoxProps extends Mentioning {
  problem: string | undefined;
  /** Identifies the message being answered or edited. The box takes the focus when it changes. */
  subject: number | string | undefined;
  submit: { icon: LucideIcon; label: string; isBusy?: boolean };
  leading?: ReactNode;
  trailing?: ReactNode;
  onSubmit: () => void;
  onCancel: () => void;
  onPasteFiles?: (files: File[]) => void;
}

/** With a keyboard, Enter sends and Shift+Enter breaks the line. On a touch screen, Enter breaks the line. */
export function TextBox({
  problem,
  subject,
  submit,
  leading,
  trailing,
  onSubmit,
  onCancel,
  onPasteFiles,
  ...mentioning
}: TextBoxProps) {
  const { text } = mentioning;
  const { t } = useTranslation();
  const box = useRef<HTMLTextAreaElement>(null);
  const problemId = useId();
  const { submit: send, rearm } = useSingleSubmit(onSubmit);
  const picker = useMentionPicker(box, mentioning);

  useLayoutEffect(() => {
    const [element, row] = [box.current, box.current?.parentElement];
    if (!element || !row) return;
    // The row keeps its height while the box is measured. Otherwise the list above would grow for an instant, and scroll.
    row.style.height = `${row.offsetHeight}px`;
    element.style.height = '';
    if (text) element.style.height = `${element.scrollHeight}px`;
    row.style.height = '';
  }, [text]);

  useEffect(() => {
    if (!subject && !hasKeyboard()) return;
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, [subject]);

  function onKeyDown(event: KeyboardEvent) {
    if (isForInputMethod(event) || picker.takeKey(event)) return;
    if (event.key === 'Escape') onCancel();
    if (event.key !== 'Enter' || event.shiftKey || !hasKeyboard()) return;
    event.preventDefault();
    send();
  }

  function onPaste(event: ClipboardEvent) {
    const files = [...event.clipboardData.files];
    const text = event.clipboardData.getData('text/plain');
    // A word processor copies a picture of the text beside the text. A file manager copies the files' names.
    const isText = text !== '' && !files.every(({ name }) => text.includes(name));
    if (files.length === 0 || isText || !onPasteFiles) return;
    event.preventDefault();
    onPasteFiles(files);
  }

  return (
    <>
      <p id={problemId} aria-live="assertive" className="px-3 text-danger text-sm not-empty:pb-2">
        {problem}
      </p>
      <div className="relative flex items-end gap-1.5" onChange={rearm} onPaste={rearm} onPointerDown={rearm}>
        <MentionList {...picker.list} />
        {leading}
        <textarea
          {...picker.boxProps}
          ref={box}
          rows={1}
          dir="auto"
          aria-label={t('chat.message')}
          aria-describedby={problemId}
          aria-invalid={Boolean(problem)}
          placeholder={t('chat.message')}
          value={text}
          onChange={(event) => picker.type(event.target)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          className="max-h-36 min-w-0 grow resize-none rounded-lg bg-inset px-4 py-2.5 -outline-offset-1 placeholder:text-subtle"
        />
        <EmojiButton box={box} />
        {trailing}
        <button
          type="button"
          aria-label={submit.label}
          disabled={submit.isBusy}
          // The box keeps the focus, so that a phone's keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
          onClick={send}
          className="grid size-11 shrink-0 place-items-center rounded-full bg-primary text-on-primary disabled:opacity-50"
        >
          <submit.icon className="size-5" />
        </button>
      </div>
    </>
  );
}

interface StripProps {
  closeLabel: string;
  onClose: () => void;
  children: ReactNode;
}

/** A strip above the text box, for the message being answered or edited. */
export function Strip({ closeLabel, onClose, children }: StripProps) {
  return (
    <div className="mb-2 flex items-center rounded-md bg-inset py-1 pr-1 pl-4 text-sm">
      <div className="grid min-w-0 grow *:truncate">{children}</div>
      <IconButton icon={X} label={closeLabel} onClick={onClose} />
    </div>
  );
}

import { type LucideIcon, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useSingleSubmit } from '#web/ui/double-taps.ts';
import { IconButton } from '#web/ui/icon-button.tsx';

const hasKeyboard = () => matchMedia('(hover: hover)').matches;

interface TextBoxProps {
  text: string;
  problem: string | undefined;
  /** The seq of the message being answered or edited. The box takes the focus when it changes. */
  subject: number | undefined;
  submit: { icon: LucideIcon; label: string; isBusy?: boolean };
  leading?: ReactNode;
  onChange: (text: string) => void;
  onSubmit: () => void;
  onCancel: () => void;
  onPasteFile?: (file: File) => void;
}

/** With a keyboard, Enter sends and Shift+Enter breaks the line. On a touch screen, Enter breaks the line. */
export function TextBox({
  text,
  problem,
  subject,
  submit,
  leading,
  onChange,
  onSubmit,
  onCancel,
  onPasteFile,
}: TextBoxProps) {
  const { t } = useTranslation();
  const box = useRef<HTMLTextAreaElement>(null);
  const problemId = useId();
  const { submit: send, rearm } = useSingleSubmit(onSubmit);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    element.style.height = '';
    if (text) element.style.height = `${element.scrollHeight}px`;
  }, [text]);

  useEffect(() => {
    if (!subject && !hasKeyboard()) return;
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, [subject]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') onCancel();
    if (event.key !== 'Enter' || event.shiftKey || !hasKeyboard()) return;
    event.preventDefault();
    send();
  }

  return (
    <>
      <p id={problemId} aria-live="assertive" className="px-3 text-danger text-sm not-empty:pb-2">
        {problem}
      </p>
      <div className="flex items-end gap-1.5" onChange={rearm} onPaste={rearm} onPointerDown={rearm}>
        {leading}
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          aria-label={t('chat.message')}
          aria-describedby={problemId}
          aria-invalid={Boolean(problem)}
          placeholder={t('chat.message')}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={onKeyDown}
          onPaste={({ clipboardData }) => {
            const [file] = clipboardData.files;
            if (file && !clipboardData.getData('text/plain')) onPasteFile?.(file);
          }}
          className="max-h-36 min-w-0 grow resize-none rounded-lg bg-inset px-4 py-2.5 -outline-offset-1 placeholder:text-subtle"
        />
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

/** A strip above the text box, for a photo or for the message being answered or edited. */
export function Strip({ closeLabel, onClose, children }: StripProps) {
  return (
    <div className="mb-2 flex items-center rounded-md bg-inset py-1 pr-1 pl-4 text-sm">
      <div className="grid min-w-0 grow *:truncate">{children}</div>
      <IconButton icon={X} label={closeLabel} onClick={onClose} />
    </div>
  );
}

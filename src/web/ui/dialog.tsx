import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { FocusScope } from 'radix-ui/internal';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closeOnBack } from '#web/lib/back-button.ts';
import { useStore } from '#web/lib/store.ts';
import { dragShut } from './drag-shut.ts';
import { IconButton } from './icon-button.tsx';
import { toastArea } from './toast-area.tsx';

interface DialogProps {
  title: string;
  description?: string;
  /** Without `onClose`, the person cannot dismiss the dialog. */
  onClose?: () => void;
  isWide?: boolean;
  above?: ReactNode;
  role?: 'dialog' | 'alertdialog';
  children: ReactNode;
}

/** Skips focusing a first control that is an icon button: its tooltip would open, and swallow the first Escape. */
function skipIconButton(event: Event) {
  const content = event.target;
  if (!(content instanceof HTMLElement)) return;
  if (!content.querySelector('button:enabled, input, select')?.matches('button[aria-label]')) return;
  event.preventDefault();
  content.focus();
}

/** Lets the focus leave the dialog for the toast. Otherwise the dialog would take back the focus that F8 moves. */
function AllowToastFocus() {
  FocusScope.useFocusScopeBranch(useStore(toastArea));
  return null;
}

function leaveEscapeToToast(event: KeyboardEvent) {
  if (toastArea.get()?.contains(document.activeElement)) event.preventDefault();
}

/** Closes a sheet on the Back button, or when it is dragged down. It returns the ref for the sheet's element. */
function useDismissal(onClose: DialogProps['onClose']) {
  const [sheet, setSheet] = useState<HTMLElement | null>(null);
  const close = useEffectEvent(() => onClose?.());
  const canClose = onClose !== undefined;
  useEffect(() => (canClose ? closeOnBack(() => close()) : undefined), [canClose]);
  useEffect(() => (canClose && sheet ? dragShut(sheet, () => close()) : undefined), [canClose, sheet]);
  return setSheet;
}

/** Open while it is mounted: a bottom sheet on a phone, centred on a wide screen. */
export function Dialog({ title, description, onClose, isWide, above, role = 'dialog', children }: DialogProps) {
  const { t } = useTranslation();
  // The server, which draws a page ahead of its script, has no document.
  const [opener] = useState(globalThis.document?.activeElement);
  const sheet = useDismissal(onClose);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-scrim backdrop-blur-xs sm:items-center sm:p-6">
          <Radix.Content
            ref={sheet}
            role={role}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={skipIconButton}
            onEscapeKeyDown={leaveEscapeToToast}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={clsx(
              isWide ? 'sm:max-w-5xl' : 'sm:max-w-lg',
              'relative flex max-h-[94%] w-full animate-rise flex-col gap-5 overflow-y-auto overscroll-contain transition-[translate] rounded-t-lg bg-card p-5 pb-[max(1.25rem,env(safe-area-inset-bottom))] shadow-float outline-none sm:rounded-lg sm:p-7',
            )}
          >
            <AllowToastFocus />
            {onClose && (
              <span className="absolute top-1.5 left-1/2 h-1 w-10 -translate-x-1/2 rounded-full bg-border sm:hidden" />
            )}
            {above}
            <div>
              <Radix.Title className="pr-10 text-2xl first-letter:uppercase">{title}</Radix.Title>
              {description && <Radix.Description className="mt-1 text-sm text-subtle">{description}</Radix.Description>}
            </div>
            {children}
            {onClose && (
              <div className="absolute top-3 right-3 sm:top-5 sm:right-5">
                <IconButton icon={X} label={t('common.close')} onClick={onClose} />
              </div>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { FocusScope } from 'radix-ui/internal';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closeOnBack } from '#web/lib/back-button.ts';
import { useCovering } from '#web/lib/covering.ts';
import { useStore } from '#web/lib/store.ts';
import { dragShut } from './drag-shut.ts';
import { IconButton } from './icon-button.tsx';
import { toastArea } from './toast-area.tsx';
import { followVisibleArea } from './visible-area.ts';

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

const DIALOGS = '[role=dialog], [role=alertdialog]';

/** For each dialog, the control that opened it, followed by those that opened the dialogs before it. */
const openersOf = new WeakMap<Element, Element[]>();

/**
 * Gives the focus back to the control that opened a dialog. One dialog may take another's place. The first then leaves
 * the focus in the second, and the second gives it to the control that opened the first.
 */
function useFocusReturn(sheet: HTMLElement | null) {
  const [openers] = useState(() => {
    // The server, which draws a page ahead of its script, has no document.
    const opener = globalThis.document?.activeElement;
    const around = opener?.closest(DIALOGS);
    return opener ? [opener, ...((around && openersOf.get(around)) ?? [])] : [];
  });
  useEffect(() => {
    if (sheet) openersOf.set(sheet, openers);
  }, [sheet, openers]);
  return () => {
    const opener = openers.find(({ isConnected }) => isConnected);
    const holder = document.activeElement?.closest(DIALOGS);
    if (opener instanceof HTMLElement && (!holder || holder.contains(opener))) opener.focus();
  };
}

/** Closes a sheet on the Back button, or when it is dragged down. */
function useDismissal(sheet: HTMLElement | null, onClose: DialogProps['onClose']) {
  const close = useEffectEvent(() => onClose?.());
  const canClose = onClose !== undefined;
  useEffect(() => (canClose ? closeOnBack(() => close()) : undefined), [canClose]);
  useEffect(() => (canClose && sheet ? dragShut(sheet, () => close()) : undefined), [canClose, sheet]);
}

/** Open while it is mounted: a bottom sheet on a phone, centred on a wide screen. */
export function Dialog({ title, description, onClose, isWide, above, role = 'dialog', children }: DialogProps) {
  const { t } = useTranslation();
  const [sheet, setSheet] = useState<HTMLElement | null>(null);
  const returnFocus = useFocusReturn(sheet);
  useDismissal(sheet, onClose);
  useCovering();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          ref={followVisibleArea}
          className="fixed inset-x-0 top-(--visible-top,0) z-40 h-(--visible-height,100%) flex items-end justify-center bg-scrim backdrop-blur-xs sm:items-center sm:p-6"
        >
          <Radix.Content
            ref={setSheet}
            role={role}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={skipIconButton}
            onEscapeKeyDown={leaveEscapeToToast}
            onCloseAutoFocus={returnFocus}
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

interface FullScreenDialogProps {
  /** Only screen readers are given it. */
  title: string;
  /** Passes the focus on when the dialog itself gets it: at opening, and when the control that had it has gone. */
  onFocus: (dialog: HTMLElement) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that covers the page, and draws nothing of its own. */
export function FullScreenDialog({ title, onFocus, onClose, children }: FullScreenDialogProps) {
  const [opener] = useState(document.activeElement);
  const close = useEffectEvent(onClose);
  useEffect(() => closeOnBack(() => close()), []);
  useCovering();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40">
          <Radix.Content
            aria-describedby={undefined}
            onFocus={({ target, currentTarget }) => target === currentTarget && onFocus(currentTarget)}
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              if (event.target instanceof HTMLElement) event.target.focus();
            }}
            onEscapeKeyDown={leaveEscapeToToast}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus({ preventScroll: true })}
            className="size-full outline-none **:outline-current"
          >
            <AllowToastFocus />
            <Radix.Title className="sr-only">{title}</Radix.Title>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

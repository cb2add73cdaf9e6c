import clsx from 'clsx';
import { Ellipsis } from 'lucide-react';
import type { ComponentProps, KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseMessage } from './current-message.ts';
import { overlay } from './overlay.ts';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** If the next message is not drawn yet, the key scrolls the list as usual, which draws it. */
function moveToNeighbour(event: KeyboardEvent<HTMLElement>) {
  const step = STEPS[event.key];
  if (!step) return;
  const buttons = [
    ...(event.currentTarget.closest('[role=log]')?.querySelectorAll<HTMLElement>('[data-actions]') ?? []),
  ];
  const neighbour = buttons[buttons.indexOf(event.currentTarget) + step];
  if (!neighbour) return;
  event.preventDefault();
  neighbour.focus();
}

interface ActionsButtonProps extends ComponentProps<'button'> {
  seq: number;
  isChosen: boolean;
  isOpen: boolean;
}

/** It shows under a mouse and with the keyboard's focus. A finger can't hover, so a tap on the message shows it. */
export function ActionsButton({ seq, isChosen, isOpen, ...props }: ActionsButtonProps) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      data-actions
      aria-label={t('chat.actions')}
      aria-haspopup="menu"
      aria-expanded={isOpen}
      aria-keyshortcuts="ArrowUp ArrowDown"
      onFocus={() => chooseMessage(seq)}
      onKeyDown={moveToNeighbour}
      onClick={({ currentTarget }) => {
        const { left, top, width, height } = currentTarget.getBoundingClientRect();
        overlay.set(isOpen ? undefined : { kind: 'menu', seq, anchor: { left, top, width, height } });
      }}
      className={clsx(
        '-my-1 grid size-11 shrink-0 place-items-center rounded-full text-subtle opacity-0 -outline-offset-4 focus-visible:opacity-100 group-hover:opacity-100 aria-expanded:opacity-100',
        isChosen && 'pointer-coarse:opacity-100',
      )}
      {...props}
    >
      <Ellipsis className="size-5" />
    </button>
  );
}

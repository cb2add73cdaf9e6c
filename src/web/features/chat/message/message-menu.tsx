import { Copy, Flag, Pencil, Reply, Trash2 } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { countReaders } from '#core/chat/progress.ts';
import { closeOnBack } from '#web/lib/back-button.ts';
import { type Later, MenuContent, MenuItem } from '#web/ui/menu.tsx';
import { PinItem } from '../pins/pin-item.tsx';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import { copyMessage } from './copy-message.ts';
import { type Anchor, openOverlay } from './overlay.ts';
import { QuickReactions } from './quick-reactions.tsx';
import type { MessageState } from './use-message.ts';

/** In a large group someone always has not read, so the ticks never turn. A count of readers says more. */
function ReadCount({ message: { seq, sender } }: { message: Message }) {
  const { t } = useTranslation();
  const others = useThread().conversation.members.filter(({ id }) => id !== sender?.id);
  const counts = countReaders(seq, others);
  if (counts.total < 2) return null;
  return <Menu.Label className="px-3 py-2 text-subtle text-xs">{t('groups.read_by', counts)}</Menu.Label>;
}

/**
 * Each action is one line here. The menu is gone once one is chosen, so an action that needs a dialog is a kind of `Overlay`.
 * A reply does not wait for `later`, because a phone brings up its keyboard only during the tap itself.
 */
function Choices({ state, later }: { state: MessageState; later: Later }) {
  const { t } = useTranslation();
  const { conversation, replyTo, edit } = useThread();
  const { shown, isMine } = state;
  const { canWrite } = conversation;
  const content = useWording().shownContentOf(shown, conversation);
  const open = (kind: 'picker' | 'deletion' | 'report') => () => openOverlay({ kind, seq: shown.seq });
  return (
    <>
      {canWrite && <QuickReactions state={state} onMore={later(open('picker'))} />}
      {canWrite && <MenuItem icon={Reply} label={t('chat.reply')} onSelect={() => replyTo(shown)} />}
      {content && <MenuItem icon={Copy} label={t('chat.copy')} onSelect={() => copyMessage(content)} />}
      {canWrite && <PinItem state={state} />}
      {isMine && canWrite && !shown.eventId && !shown.question && (
        <MenuItem icon={Pencil} label={t('chat.edit')} onSelect={later(() => edit(shown))} />
      )}
      {isMine && <MenuItem icon={Trash2} label={t('chat.delete')} onSelect={later(open('deletion'))} />}
      {isMine && <ReadCount message={shown} />}
      {!isMine && shown.sender && <MenuItem icon={Flag} label={t('safety.report')} onSelect={later(open('report'))} />}
    </>
  );
}

interface MessageMenuProps {
  state: MessageState;
  anchor: Anchor;
  isByTouch?: boolean;
  onClose: () => void;
}

/** The button that opened the menu closes it by its own click. */
const isOnOwnButton = ({ target }: Event) =>
  target instanceof Element && target.closest('[data-actions][aria-expanded=true]');

/** Open while it is mounted. */
export function MessageMenu({ state, anchor, isByTouch, onClose }: MessageMenuProps) {
  const { t } = useTranslation();
  const [opener] = useState(document.activeElement);
  const close = useEffectEvent(onClose);
  useEffect(() => (isByTouch ? closeOnBack(() => close()) : undefined), [isByTouch]);
  function giveFocusBack(event: Event) {
    event.preventDefault();
    const isLost = document.activeElement === document.body;
    if (isLost && !isByTouch && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }
  return (
    <Menu.Root open modal={false} onOpenChange={onClose}>
      {/* The tap that dismisses the menu lands here, and not on a link or a photo. */}
      {isByTouch && (
        <div aria-hidden onClick={onClose} onTouchMove={onClose} className="fixed inset-0 z-40 touch-none" />
      )}
      <Menu.Trigger aria-hidden tabIndex={-1} style={anchor} className="invisible fixed" />
      <MenuContent
        aria-label={t('chat.actions')}
        aria-labelledby={undefined}
        side={isByTouch ? 'top' : 'bottom'}
        sideOffset={4}
        onInteractOutside={(event) => (isByTouch || isOnOwnButton(event)) && event.preventDefault()}
        onCloseAutoFocus={giveFocusBack}
      >
        {(later) => <Choices state={state} later={later} />}
      </MenuContent>
    </Menu.Root>
  );
}

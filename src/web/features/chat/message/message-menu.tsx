import { Copy, Ellipsis, Flag, Pencil, Reply, SmilePlus, Trash2 } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { countReaders } from '#core/chat/progress.ts';
import { ReportDialog } from '#web/features/friends/safety/report-dialog.tsx';
import { copyText } from '#web/lib/clipboard.ts';
import { toast } from '#web/lib/toast.ts';
import { Confirm } from '#web/ui/confirm.tsx';
import { MENU_ITEM, MenuContent, MenuItem } from '#web/ui/menu.tsx';
import { useThread } from '../thread/thread-context.ts';
import { ReactionDialog } from './reaction-dialog.tsx';
import type { MessageState } from './use-message.ts';

const EMOJI = ['👍', '❤️', '😂', '😮', '😢', '🙏'];

/** In a large group someone always has not read, so the ticks never turn. A count of readers says more. */
function ReadCount({ message: { seq, sender } }: { message: Message }) {
  const { t } = useTranslation();
  const others = useThread().conversation.members.filter(({ id }) => id !== sender?.id);
  const counts = countReaders(seq, others);
  if (counts.total < 2) return null;
  return <Menu.Label className="px-3 py-2 text-subtle text-xs">{t('groups.read_by', counts)}</Menu.Label>;
}

interface ChoicesProps {
  state: MessageState;
  onReact: () => void;
  onDelete: () => void;
  onReport: () => void;
}

function Choices({ state, onReact, onDelete, onReport }: ChoicesProps) {
  const { t } = useTranslation();
  const { conversation, replyTo, edit } = useThread();
  const { shown, isMine, myReaction, toggleReaction } = state;
  const { canWrite } = conversation;
  const copy = async () =>
    toast(
      (await copyText(shown.content))
        ? { title: t('chat.copied') }
        : { title: t('chat.copy_failed'), variant: 'destructive' },
    );
  return (
    <MenuContent>
      {(later) => (
        <>
          {canWrite && (
            <Menu.RadioGroup value={myReaction} className="mb-1 flex border-border border-b pb-1">
              {EMOJI.map((emoji) => (
                <Menu.RadioItem
                  key={emoji}
                  value={emoji}
                  onSelect={() => toggleReaction(emoji)}
                  className={`${MENU_ITEM} w-11 justify-center rounded-full text-xl aria-checked:bg-accent`}
                >
                  {emoji}
                </Menu.RadioItem>
              ))}
            </Menu.RadioGroup>
          )}
          {canWrite && <MenuItem icon={SmilePlus} label={t('reactions.more')} onSelect={later(onReact)} />}
          {canWrite && <MenuItem icon={Reply} label={t('chat.reply')} onSelect={later(() => replyTo(shown))} />}
          {shown.content && <MenuItem icon={Copy} label={t('chat.copy')} onSelect={copy} />}
          {isMine && canWrite && !shown.eventId && (
            <MenuItem icon={Pencil} label={t('chat.edit')} onSelect={later(() => edit(shown))} />
          )}
          {isMine && <MenuItem icon={Trash2} label={t('chat.delete')} onSelect={later(onDelete)} />}
          {isMine && <ReadCount message={shown} />}
          {!isMine && shown.sender && <MenuItem icon={Flag} label={t('safety.report')} onSelect={later(onReport)} />}
        </>
      )}
    </MenuContent>
  );
}

interface MessageMenuProps {
  state: MessageState;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

export function MessageMenu({ state, isOpen, onOpenChange }: MessageMenuProps) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'reaction' | 'report'>();
  const close = () => setDialog(undefined);
  const { shown } = state;
  return (
    <Confirm
      title={t('chat.delete_title')}
      description={t('chat.delete_hint')}
      action={t('chat.delete')}
      onConfirm={state.remove}
    >
      {(ask) => (
        <Menu.Root modal={false} open={isOpen} onOpenChange={onOpenChange}>
          <Menu.Trigger
            aria-label={t('chat.actions')}
            className="-my-1 grid size-11 shrink-0 place-items-center rounded-full text-subtle opacity-0 -outline-offset-4 focus-visible:opacity-100 group-hover:opacity-100 aria-expanded:opacity-100"
          >
            <Ellipsis className="size-5" />
          </Menu.Trigger>
          <Choices
            state={state}
            onReact={() => setDialog('reaction')}
            onDelete={ask}
            onReport={() => setDialog('report')}
          />
          {dialog === 'reaction' && <ReactionDialog state={state} onClose={close} />}
          {dialog === 'report' && shown.sender && (
            <ReportDialog person={shown.sender} message={shown} onClose={close} />
          )}
        </Menu.Root>
      )}
    </Confirm>
  );
}

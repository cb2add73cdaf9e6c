import clsx from 'clsx';
import { Copy, Ellipsis, Pencil, RotateCw, Trash2 } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { MenuContent, MenuItem } from '#web/ui/menu.tsx';
import type { Outgoing } from '../outbox/outgoing.ts';
import { useIsHeldUp, useOutbox } from '../outbox/use-outbox.ts';
import { useThread } from '../thread/thread-context.ts';
import { copyMessage } from './copy-message.ts';

/** Most messages go within a moment, and the button would only flash. */
const AFTER_A_MOMENT = 'transition-opacity delay-1000 starting:opacity-0';

export function WaitingMenu({ outgoing }: { outgoing: Outgoing }) {
  const { t } = useTranslation();
  const { conversation, edit, focusList } = useThread();
  const outbox = useOutbox();
  const { canWrite } = conversation;
  function cancel() {
    focusList();
    void outbox.cancel(outgoing);
  }
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger
        aria-label={t('waiting.actions')}
        className={clsx(
          '-my-1 grid size-11 shrink-0 place-items-center rounded-full text-subtle -outline-offset-4',
          !useIsHeldUp() && AFTER_A_MOMENT,
        )}
      >
        <Ellipsis className="size-5" />
      </Menu.Trigger>
      <MenuContent>
        {(later) => (
          <>
            {canWrite && <MenuItem icon={RotateCw} label={t('common.retry')} onSelect={() => outbox.retry(outgoing)} />}
            {canWrite && <MenuItem icon={Pencil} label={t('chat.edit')} onSelect={later(() => edit(outgoing))} />}
            {outgoing.content && (
              <MenuItem icon={Copy} label={t('chat.copy')} onSelect={() => copyMessage(outgoing.content)} />
            )}
            <MenuItem icon={Trash2} label={t('waiting.cancel')} onSelect={later(cancel)} />
          </>
        )}
      </MenuContent>
    </Menu.Root>
  );
}

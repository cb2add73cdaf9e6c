import { PinOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '#web/ui/dialog.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { useOutbox } from '../outbox/use-outbox.ts';
import { useThread } from '../thread/thread-context.ts';
import { useDayNames, useWording } from '../wording.ts';
import type { Shortcut } from './shortcut.ts';
import { ShortcutLink } from './shortcut-link.tsx';

const TINTS = { plan: 1, poll: 4, pin: undefined } as const;

function ShortcutRow({ shortcut, onFollow }: { shortcut: Shortcut; onFollow: () => void }) {
  const { t } = useTranslation();
  const { members, canWrite } = useThread().conversation;
  const { changes } = useOutbox();
  const { nameOf } = useWording();
  const { timeOrDayOf } = useDayNames();
  const { kind, icon, caption, title, awaitsMe, pin } = shortcut;
  const details = pin
    ? [nameOf(pin.sender, members), timeOrDayOf(pin.createdAt)]
    : [caption, awaitsMe && t('pins.to_answer')];
  return (
    <div className="flex items-center gap-2 py-2">
      <ShortcutLink
        shortcut={shortcut}
        onFollow={onFollow}
        className="hoverable flex min-w-0 grow items-start gap-3 rounded-md text-left"
      >
        <IconTile icon={icon} tint={TINTS[kind]} />
        <span className="min-w-0 grow self-center">
          <span className="block text-sm text-subtle first-letter:uppercase">
            {details.filter(Boolean).join(' · ')}
          </span>{' '}
          <bdi className="wrap-anywhere line-clamp-6 whitespace-pre-line text-start font-medium leading-snug [unicode-bidi:plaintext]">
            {title}
          </bdi>
        </span>
      </ShortcutLink>
      {pin && canWrite && (
        <IconButton icon={PinOff} label={t('pins.unpin')} onClick={() => changes.add(pin, { kind: 'pin' })} />
      )}
    </div>
  );
}

export default function ShortcutSheet({ shortcuts, onClose }: { shortcuts: Shortcut[]; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={t('pins.title')} onClose={onClose}>
      <Rows>
        {shortcuts.map((shortcut) => (
          <ShortcutRow key={shortcut.key} shortcut={shortcut} onFollow={onClose} />
        ))}
      </Rows>
    </Dialog>
  );
}

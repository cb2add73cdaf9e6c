import { Pin, PinOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { MenuItem } from '#web/ui/menu.tsx';
import type { MessageState } from '../message/use-message.ts';

/** The line in a message's menu. */
export function PinItem({ state: { shown, change } }: { state: MessageState }) {
  const { t } = useTranslation();
  if (shown.pinnedAt)
    return <MenuItem icon={PinOff} label={t('pins.unpin')} onSelect={() => change({ kind: 'pin' })} />;
  const pin = () => change({ kind: 'pin', pinnedAt: new Date().toISOString() });
  return <MenuItem icon={Pin} label={t('pins.pin')} onSelect={pin} />;
}

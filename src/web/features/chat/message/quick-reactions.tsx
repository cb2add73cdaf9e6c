import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import { useTranslation } from 'react-i18next';
import { storedTone, TONE_MARKS } from '#web/ui/emoji/habits.ts';
import { MENU_ITEM } from '#web/ui/menu.tsx';
import type { MessageState } from './use-message.ts';

const ROUND = `${MENU_ITEM} w-11 justify-center rounded-full text-2xl`;

/** My own reaction is always among them, so that a second tap can take it back. */
function offered(mine: string | undefined): string[] {
  const tone = TONE_MARKS[storedTone()];
  const usual = [`👍${tone}`, '❤️', '😂', '😮', '😢', `🙏${tone}`];
  return !mine || usual.includes(mine) ? usual : [...usual.slice(0, -1), mine];
}

/** The row of emoji at the top of a message's menu. */
export function QuickReactions({ state, onMore }: { state: MessageState; onMore: () => void }) {
  const { t } = useTranslation();
  const emojis = offered(state.myReaction);
  // The narrowest screens have room for one fewer at full size.
  const spare = emojis.findLast((emoji) => emoji !== state.myReaction);
  return (
    <Menu.RadioGroup value={state.myReaction} className="mb-1 flex border-border border-b pb-1">
      {emojis.map((emoji) => (
        <Menu.RadioItem
          key={emoji}
          value={emoji}
          onSelect={() => state.toggleReaction(emoji)}
          className={clsx(ROUND, 'aria-checked:bg-accent', emoji === spare && 'max-[21.5rem]:hidden')}
        >
          {emoji}
        </Menu.RadioItem>
      ))}
      <Menu.Item aria-label={t('reactions.more')} onSelect={onMore} className={ROUND}>
        <Plus className="size-8 rounded-full bg-wash p-1.5" />
      </Menu.Item>
    </Menu.RadioGroup>
  );
}

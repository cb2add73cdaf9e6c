import { AtSign, Bell, BellOff, EllipsisVertical, Images, Info, Search, Sparkles } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import type { Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { useMyChoices } from '#web/features/groups/use-my-choices.ts';
import { MenuContent, MenuItem } from '#web/ui/menu.tsx';
import { openGallery } from '../photos/overlays.tsx';
import { useThread } from './thread-context.ts';

interface ThreadMenuProps {
  ref: Ref<HTMLButtonElement>;
  /** Where to find a time with the members, if that can be done. */
  finderPath?: string;
  onSearch: () => void;
  onDetails: () => void;
}

/** What is seldom done to a conversation. */
export function ThreadMenu({ ref, finderPath, onSearch, onDetails }: ThreadMenuProps) {
  const { t } = useTranslation();
  const { id, kind, isMuted, mutesMentions } = useThread().conversation;
  const choose = useMyChoices(id);
  return (
    <Menu.Root modal={false}>
      <Menu.Trigger
        ref={ref}
        aria-label={t('thread_menu.title')}
        className="grid size-11 shrink-0 place-items-center rounded-full hover:bg-secondary"
      >
        <EllipsisVertical className="size-5" />
      </Menu.Trigger>
      <MenuContent>
        {(later) => (
          <>
            <MenuItem icon={Search} label={t('chat_search.title')} onSelect={later(onSearch)} />
            <MenuItem icon={Images} label={t('album.gallery')} onSelect={later(openGallery)} />
            {finderPath && (
              <MenuItem icon={Sparkles} label={t('planner.title')} onSelect={() => navigate(finderPath)} />
            )}
            <MenuItem
              icon={isMuted ? Bell : BellOff}
              label={t(isMuted ? 'chat.unmute' : 'chat.mute')}
              onSelect={() => choose({ isMuted: !isMuted })}
            />
            {isMuted && kind !== 'direct' && (
              <MenuItem
                icon={AtSign}
                label={t(mutesMentions ? 'groups.mention_alerts' : 'mentions.silence')}
                onSelect={() => choose({ mutesMentions: !mutesMentions })}
              />
            )}
            {kind === 'group' && <MenuItem icon={Info} label={t('groups.details')} onSelect={later(onDetails)} />}
          </>
        )}
      </MenuContent>
    </Menu.Root>
  );
}

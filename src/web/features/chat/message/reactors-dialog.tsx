import { Tabs } from 'radix-ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useThread } from '../thread/thread-context.ts';
import type { MessageState } from './use-message.ts';
import { type Reactor, useReactions } from './use-reactions.ts';

const ALL = 'all';
const TAB =
  'h-11 shrink-0 rounded-full bg-wash px-4 font-semibold text-sm -outline-offset-4 outline-current aria-selected:bg-primary aria-selected:text-on-primary';

function ReactorRow({ id, person, emoji }: Reactor & { emoji: string }) {
  const { t } = useTranslation();
  const isMe = id === useAccount().user.id;
  const name = person ? fullName(person) : t('reactions.former_member');
  return (
    <li className="flex items-center gap-3 py-1.5">
      {person ? <PersonAvatar person={person} /> : <Avatar words={['?']} seed={id} imageUrl={null} />}
      <bdi className="min-w-0 grow truncate text-left font-semibold">{isMe ? t('chat.you') : name}</bdi>
      <span className="text-2xl">{emoji}</span>
    </li>
  );
}

interface ReactorsDialogProps {
  state: MessageState;
  /** The emoji whose people are listed at first. By default, everyone is. */
  emoji?: string;
  onClose: () => void;
}

export default function ReactorsDialog({ state, emoji: first = ALL, onClose }: ReactorsDialogProps) {
  const { t } = useTranslation();
  const myId = useAccount().user.id;
  const { canWrite } = useThread().conversation;
  const reactions = useReactions(state.shown);
  const [wanted, setWanted] = useState(first);
  const tab = reactions.some(({ emoji }) => emoji === wanted) ? wanted : ALL;
  const everyone = reactions.flatMap(({ emoji, reactors }) => reactors.map((reactor) => ({ ...reactor, emoji })));
  const listed = everyone
    .filter(({ emoji }) => tab === ALL || emoji === tab)
    .sort((a, b) => Number(b.id === myId) - Number(a.id === myId));
  const hasMine = listed[0]?.id === myId;

  function react(emoji: string | null) {
    state.change({ kind: 'reaction', emoji });
    onClose();
  }

  return (
    <Dialog title={t('reactions.list')} onClose={onClose}>
      <Tabs.Root value={tab} onValueChange={setWanted} className="flex min-h-0 flex-col gap-3">
        <Tabs.List aria-label={t('reactions.list')} className="flex shrink-0 gap-1.5 overflow-x-auto">
          <Tabs.Trigger value={ALL} className={TAB}>
            {t('reactions.all', { total: everyone.length })}
          </Tabs.Trigger>
          {reactions.map(({ emoji, reactors }) => (
            <Tabs.Trigger key={emoji} value={emoji} className={TAB}>
              {emoji} {reactors.length}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {/* The height is fixed, so that the tabs stay under the finger whichever list is shown. */}
        <Tabs.Content key={tab} value={tab} tabIndex={-1} className="flex h-76 min-h-0 flex-col gap-3">
          {listed.length === 0 && <p className="text-subtle">{t('reactions.none')}</p>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
          <ul tabIndex={0} className="min-h-0 grow overflow-y-auto overscroll-contain">
            {listed.map((reactor) => (
              <ReactorRow key={reactor.id} {...reactor} />
            ))}
          </ul>
          {canWrite && hasMine && <Button onClick={() => react(null)}>{t('reactions.take_back')}</Button>}
          {canWrite && !hasMine && tab !== ALL && (
            <Button onClick={() => react(tab)}>{t('reactions.add', { emoji: tab })}</Button>
          )}
        </Tabs.Content>
      </Tabs.Root>
    </Dialog>
  );
}

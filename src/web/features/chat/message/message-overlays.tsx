import { useEffect, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { ReportDialog } from '#web/features/friends/safety/report-dialog.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { useStore } from '#web/lib/store.ts';
import { Question } from '#web/ui/confirm.tsx';
import { EmojiPicker } from '#web/ui/emoji/emoji-picker.ts';
import { QuestionOverlay } from '../questions/question-overlay.tsx';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import { chooseMessage } from './current-message.ts';
import { MessageMenu } from './message-menu.tsx';
import { type Overlay, overlay } from './overlay.ts';
import { useMessage, useRemoval } from './use-message.ts';

const ReactorsDialog = lazyOverlay(() => import('./reactors-dialog.tsx'));
const SenderDialog = lazyOverlay(() => import('./sender-dialog.tsx'), { texts: ['groups-link'] });

function OpenOverlay({ opened, message }: { opened: Overlay; message: Message }) {
  const { t } = useTranslation();
  const { conversation } = useThread();
  const { shownContentOf } = useWording();
  const state = useMessage(message);
  const remove = useRemoval(message);
  const sender = conversation.members.find(({ id }) => id === message.sender?.id) ?? message.sender;
  // Another overlay may have taken this one's place, as when a second message is right-clicked.
  const onClose = () => overlay.get() === opened && overlay.set(undefined);
  switch (opened.kind) {
    case 'menu':
      return <MessageMenu state={state} {...opened} onClose={onClose} />;
    case 'picker':
      return (
        <EmojiPicker
          title={t('reactions.title')}
          onPick={(emoji) => state.change({ kind: 'reaction', emoji })}
          onClose={onClose}
        />
      );
    case 'reactors':
      return <ReactorsDialog state={state} emoji={opened.emoji} onClose={onClose} />;
    case 'votes':
    case 'new_choice': {
      const { question } = state.shown;
      return question && <QuestionOverlay state={state} question={question} choice={opened.choice} onClose={onClose} />;
    }
    case 'sender':
      return sender && <SenderDialog person={sender} onClose={onClose} />;
    case 'report': {
      const quoted = { ...message, content: shownContentOf(message, conversation) };
      return sender && <ReportDialog person={sender} message={quoted} onClose={onClose} />;
    }
    case 'deletion':
      return (
        <Question
          title={t('chat.delete_title')}
          description={t('chat.delete_hint')}
          action={t('chat.delete')}
          onConfirm={remove}
          onClose={onClose}
        />
      );
  }
}

function forgetThread() {
  overlay.set(undefined);
  chooseMessage(undefined);
}

/** Draws the menu and dialogs of messages outside the list. Rows stay cheap, and a dialog outlives a row that scrolls away. */
export function MessageOverlays() {
  const { store } = useThread().live;
  const opened = useStore(overlay);
  const message = useSyncExternalStore(store.subscribe, () => opened && store.get().bySeq.get(opened.seq));
  useEffect(() => forgetThread, []);
  if (!opened || !message || (message.isDeleted && opened.kind === 'menu')) return null;
  return <OpenOverlay key={JSON.stringify(opened)} opened={opened} message={message} />;
}

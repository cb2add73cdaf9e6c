import { Ban } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import { StoredMessage } from './stored-message.tsx';

/** A blocked person's message, behind a button that stays, so that the focus does too. */
function FoldedMessage({ message }: { message: Message }) {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={isShown}
        onClick={() => setShown(!isShown)}
        className="flex min-h-11 items-center gap-2 rounded-md text-left text-sm text-subtle"
      >
        <Ban className="size-4 shrink-0" />
        <i>{t('chat.folded')}</i>
        <span className="shrink-0 font-semibold underline">{t(isShown ? 'chat.fold' : 'chat.unfold')}</span>
      </button>
      {isShown && <StoredMessage message={message} startsRun />}
    </>
  );
}

export function FoldableMessage({ message, startsRun }: { message: Message; startsRun: boolean }) {
  const isFolded = useWording().isFolded(message, useThread().conversation);
  return isFolded ? <FoldedMessage message={message} /> : <StoredMessage message={message} startsRun={startsRun} />;
}

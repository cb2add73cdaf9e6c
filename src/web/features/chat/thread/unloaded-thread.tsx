import { WifiOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { WaitingMessage } from '../message/waiting-message.tsx';
import { useWaiting } from '../outbox/use-outbox.ts';

/** Stands in for messages that can't be loaded, above those that are written meanwhile. Reversed, it stays at its end. */
export function UnloadedThread({ conversationId }: { conversationId: string }) {
  const { t } = useTranslation();
  return (
    <div
      role="log"
      tabIndex={-1}
      aria-label={t('nav.messages')}
      className="flex min-h-0 grow basis-0 flex-col-reverse overflow-y-auto p-3"
    >
      <div className="flex grow flex-col gap-1">
        <div className="my-auto">
          <EmptyState icon={WifiOff} title={t('thread.unloaded')} hint={t('thread.unloaded_hint')} />
        </div>
        {useWaiting(conversationId).map((outgoing) => (
          <WaitingMessage key={outgoing.clientId} outgoing={outgoing} />
        ))}
      </div>
    </div>
  );
}

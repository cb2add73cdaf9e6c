import { Clock3 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useStore } from '#web/lib/store.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import type { Outgoing } from '../outbox/outgoing.ts';
import { useIsHeldUp, useOutbox, useWaiting } from '../outbox/use-outbox.ts';
import { useThread } from './thread-context.ts';

const LINE = 'flex justify-center gap-1.5 px-3 text-subtle text-xs';

function StuckUpload({ outgoing, behind }: { outgoing: Outgoing; behind: number }) {
  const { t } = useTranslation();
  const outbox = useOutbox();
  const { focusList } = useThread();
  const doing = (act: (outgoing: Outgoing) => Promise<void>) => () => {
    focusList();
    void act(outgoing);
  };
  return (
    <>
      <p className={LINE}>
        <Clock3 className="mt-px size-3.5 shrink-0" />
        {t('waiting.stuck', { count: outgoing.photos.length })} {behind > 0 && t('waiting.behind', { count: behind })}
      </p>
      <div className="flex flex-wrap justify-center gap-x-5 *:min-h-11">
        <button type="button" className={TEXT_ACTION} onClick={doing(outbox.retry)}>
          {t('common.retry')}
        </button>
        {behind > 0 && (
          <button type="button" className={TEXT_ACTION} onClick={doing(outbox.sendOthersFirst)}>
            {t('waiting.others_first')}
          </button>
        )}
        <button type="button" className={TEXT_ACTION} onClick={doing(outbox.cancel)}>
          {t('waiting.cancel')}
        </button>
      </div>
    </>
  );
}

/** Says why messages wait, and that they will go by themselves. The small clock on their bubbles does not tell that. */
export function WaitingLine({ conversationId }: { conversationId: string }) {
  const { t } = useTranslation();
  const waiting = useWaiting(conversationId).filter(({ problem }) => !problem);
  const [first] = waiting;
  const isStuck = useStore(useOutbox().uploadProgress)[first?.clientId ?? '']?.isStuck;
  const isHeldUp = useIsHeldUp();
  return (
    <div aria-live="polite">
      {first && isHeldUp && (
        <p className={`${LINE} pb-2`}>
          <Clock3 className="mt-px size-3.5 shrink-0" />
          {t('waiting.offline', { count: waiting.length })}
        </p>
      )}
      {first && !isHeldUp && isStuck && <StuckUpload outgoing={first} behind={waiting.length - 1} />}
    </div>
  );
}

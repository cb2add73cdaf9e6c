import { CalendarSearch, ImagePlus, SendHorizontal } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '#core/time/instant.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { sendFrame } from '#web/lib/socket/socket.ts';
import type { Draft } from '#web/lib/unsent.ts';
import { BlobImage } from '#web/ui/blob-image.tsx';
import { IconButton, IconLink } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useQuoted } from '../message/quote.tsx';
import { useDraft, useOutbox } from '../outbox/use-outbox.ts';
import { useThread } from '../thread/thread-context.ts';
import { findPhotoProblem, findTextProblem } from './problems.ts';
import { Strip, TextBox } from './text-box.tsx';

/** The typing frame is repeated this often, because other pages stop showing it after 3 seconds. */
const REPEAT_AFTER = 2 * SECOND;

/** Shows the draft of a conversation that can no longer be written in, so that its text can still be copied. */
export function UnsentText({ conversationId }: { conversationId: string }) {
  const { t } = useTranslation();
  const { text } = useDraft(conversationId);
  if (!text) return null;
  return (
    <p className="wrap-anywhere mt-2 line-clamp-6 select-all whitespace-pre-wrap rounded-md bg-inset px-4 py-3 text-sm">
      <b className="select-none">{t('chat.unsent')} </b>
      {text}
    </p>
  );
}

function useTyping(conversationId: string) {
  const { id: userId, firstName, lastName, email } = useAccount().user;
  const typing = useMemo(() => {
    const data = { conversationId, userId, user: { firstName, lastName, email } };
    let announcedAt = 0;
    return {
      start() {
        if (Date.now() - announcedAt < REPEAT_AFTER) return;
        announcedAt = Date.now();
        sendFrame({ type: 'typing_start', data });
      },
      stop() {
        if (announcedAt) sendFrame({ type: 'typing_stop', data });
        announcedAt = 0;
      },
    };
  }, [conversationId, userId, firstName, lastName, email]);
  useEffect(() => typing.stop, [typing]);
  return typing;
}

function ReplyStrip({ seq, onClose }: { seq: number; onClose: () => void }) {
  const { t } = useTranslation();
  const { name, text } = useQuoted(seq);
  return (
    <Strip closeLabel={t('common.cancel')} onClose={onClose}>
      {name && <b>{t('chat.replying', { name })}</b>}
      <bdi className="text-subtle">{text}</bdi>
    </Strip>
  );
}

function PhotoButton({ onPick }: { onPick: (file: File) => void }) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon={ImagePlus} label={t('chat.attach')} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}

export function Composer({ onSend }: { onSend: () => void }) {
  const { t } = useTranslation();
  const { id: conversationId, eventId, canWrite } = useThread().conversation;
  const outbox = useOutbox();
  const { text, photo, replyTo, problem } = useDraft(conversationId);
  const typing = useTyping(conversationId);
  const change = (changes: Partial<Draft>) => outbox.drafts.change(conversationId, changes);
  const detach = () => outbox.drafts.attach(conversationId);
  const stopReplying = () => change({ replyTo: undefined });

  async function attach(file: File) {
    const refusal = findPhotoProblem(file);
    if (refusal) return change({ problem: refusal });
    // The bytes are copied, because the file may be gone by the time that there is a connection to send it.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    change({ problem: bytes ? undefined : t('chat.not_a_photo') });
    if (bytes) outbox.drafts.attach(conversationId, new Blob([bytes], { type: file.type }));
  }

  function type(typed: string) {
    change({ text: typed });
    if (typed) typing.start();
    else typing.stop();
  }

  function submit() {
    const content = text.trim();
    const refusal = findTextProblem(content, Boolean(photo));
    if (refusal) return change({ problem: refusal });
    void outbox.add({ conversationId, content, photo, replyTo });
    change({ text: '', replyTo: undefined });
    if (photo) detach();
    typing.stop();
    onSend();
  }

  if (!canWrite) {
    return (
      <>
        <Notice>{t('chat.closed')}</Notice>
        <UnsentText conversationId={conversationId} />
      </>
    );
  }
  return (
    <>
      {replyTo && <ReplyStrip seq={replyTo} onClose={stopReplying} />}
      {photo && (
        <Strip closeLabel={t('chat.detach')} onClose={detach}>
          <BlobImage blob={photo} alt={t('chat.photo')} className="my-1 size-16 rounded-sm object-cover" />
        </Strip>
      )}
      <TextBox
        {...{ text, problem }}
        subject={replyTo}
        submit={{ icon: SendHorizontal, label: t('chat.send') }}
        leading={
          <>
            <PhotoButton onPick={attach} />
            {!eventId && !text && (
              <IconLink
                icon={CalendarSearch}
                label={t('start.ask')}
                href={`/polls/new?conversation=${conversationId}`}
              />
            )}
          </>
        }
        onChange={type}
        onSubmit={submit}
        onCancel={stopReplying}
        onPasteFile={attach}
      />
    </>
  );
}

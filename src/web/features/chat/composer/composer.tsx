import { ImagePlus, Plus, SendHorizontal } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '#web/lib/unsent.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useQuoted } from '../message/quote.tsx';
import { useDraft, useOutbox } from '../outbox/use-outbox.ts';
import { QuestionComposer } from '../questions/question-composer.tsx';
import { useThread } from '../thread/thread-context.ts';
import { attachFiles } from './attach-files.ts';
import { PhotoDrop } from './photo-drop.tsx';
import { PhotoInput } from './photo-input.tsx';
import { PhotoStrip } from './photo-strip.tsx';
import { PlusSheet } from './plus-sheet.tsx';
import { findTextProblem } from './problems.ts';
import { Strip, TextBox } from './text-box.tsx';
import { UnsentText } from './unsent-text.tsx';
import { useTyping } from './use-typing.ts';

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

export function Composer({ onSend }: { onSend: () => void }) {
  const { t } = useTranslation();
  const { id: conversationId, canWrite, friend } = useThread().conversation;
  const outbox = useOutbox();
  const { text, mentionIds, photos, replyTo, problem } = useDraft(conversationId);
  const typing = useTyping(conversationId);
  const picker = useRef<HTMLInputElement>(null);
  const [sheet, setSheet] = useState<'plus' | 'poll'>();
  const closeSheet = () => setSheet(undefined);
  const change = (changes: Partial<Draft>) => outbox.drafts.change(conversationId, changes);
  const stopReplying = () => change({ replyTo: undefined });
  const attach = (files: File[]) => void attachFiles(outbox.drafts, conversationId, files);
  const pickPhotos = () => picker.current?.click();

  function type(typed: string, picked: string[] | undefined) {
    change({ text: typed, mentionIds: picked });
    if (typed) typing.start();
    else typing.stop();
  }

  function submit() {
    const content = text.trim();
    const refusal = findTextProblem(content, photos.length > 0);
    if (refusal) return change({ problem: refusal });
    const picked = photos.map(({ photo, proportions }) => ({ blob: photo, proportions }));
    void outbox.add({ conversationId, content, mentionIds, photos: picked, replyTo });
    change({ text: '', mentionIds: undefined, replyTo: undefined });
    outbox.drafts.detach(photos);
    typing.stop();
    onSend();
  }

  if (!canWrite) {
    return (
      <>
        <Notice>{t(friend ? 'chat.closed' : 'deleted_friend.closed')}</Notice>
        <UnsentText text={text} />
      </>
    );
  }
  return (
    <>
      {replyTo && <ReplyStrip seq={replyTo} onClose={stopReplying} />}
      <PhotoStrip
        photos={photos.map(({ id = '', photo }) => ({ clientId: id, blob: photo }))}
        onRemove={(index) => outbox.drafts.detach(photos.slice(index, index + 1))}
      />
      <TextBox
        {...{ text, mentionIds, problem }}
        subject={replyTo}
        submit={{ icon: SendHorizontal, label: t('chat.send') }}
        leading={
          <IconButton icon={Plus} label={t('composer.add')} aria-haspopup="dialog" onClick={() => setSheet('plus')} />
        }
        trailing={!text && <IconButton icon={ImagePlus} label={t('composer.add_photos')} onClick={pickPhotos} />}
        onChange={type}
        onSubmit={submit}
        onCancel={stopReplying}
        onPasteFiles={attach}
      />
      <PhotoInput ref={picker} onPick={attach} />
      <PhotoDrop onDrop={attach} />
      {sheet === 'plus' && <PlusSheet onPoll={() => setSheet('poll')} onPhotos={pickPhotos} onClose={closeSheet} />}
      {sheet === 'poll' && <QuestionComposer onSent={onSend} onClose={closeSheet} />}
    </>
  );
}

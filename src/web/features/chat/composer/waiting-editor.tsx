import { Check } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outgoing } from '../outbox/outgoing.ts';
import { useOutbox } from '../outbox/use-outbox.ts';
import { useThread } from '../thread/thread-context.ts';
import { PhotoStrip } from './photo-strip.tsx';
import { findTextProblem } from './problems.ts';
import { Strip, TextBox } from './text-box.tsx';

/** Replaces the composer while a message that has not gone yet is edited. The composer's draft is left as it was. */
export function WaitingEditor({ outgoing }: { outgoing: Outgoing }) {
  const { t } = useTranslation();
  const { edit } = useThread();
  const outbox = useOutbox();
  const [{ text, mentionIds }, setTyped] = useState({ text: outgoing.content, mentionIds: outgoing.mentionIds });
  const [photos, setPhotos] = useState(outgoing.photos);
  const [problem, setProblem] = useState<string>();
  const close = () => edit(undefined);

  function save() {
    const content = text.trim();
    const refusal = findTextProblem(content, photos.length > 0);
    if (refusal) return setProblem(refusal);
    if (photos.length < outgoing.photos.length) void outbox.remake(outgoing, { content, mentionIds, photos });
    else void outbox.rewrite(outgoing, { content, mentionIds });
    close();
  }

  return (
    <>
      <Strip closeLabel={t('common.cancel')} onClose={close}>
        <b>{t('chat.editing')}</b>
      </Strip>
      <PhotoStrip photos={photos} onRemove={(index) => setPhotos(photos.filter((_, place) => place !== index))} />
      <TextBox
        {...{ text, mentionIds, problem }}
        subject={outgoing.clientId}
        submit={{ icon: Check, label: t('common.save') }}
        onChange={(typed, picked) => setTyped({ text: typed, mentionIds: picked })}
        onSubmit={save}
        onCancel={close}
      />
    </>
  );
}

import { useQuery } from '@tanstack/react-query';
import { ImagePlus } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { attachFiles } from '#web/features/chat/composer/attach-files.ts';
import { PhotoInput } from '#web/features/chat/composer/photo-input.tsx';
import { useOutbox } from '#web/features/chat/outbox/use-outbox.ts';
import { type Entry, useEntries } from '#web/features/chat/photos/entries.ts';
import { PhotoGrid } from '#web/features/chat/photos/photo-grid.tsx';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Button } from '#web/ui/button.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Section } from '#web/ui/section.tsx';

const Viewer = lazyOverlay(async () => ({ default: (await import('#web/features/chat/photos/viewer.tsx')).Viewer }), {
  texts: ['groups'],
});

const FIRST_SHOWN = 12;

/** The photos go into a chat's draft, so that their sender sees who will get them, and can add a caption. */
function AddPhotos({ planId: id }: { planId: string }) {
  const { t } = useTranslation();
  const { drafts } = useOutbox();
  const picker = useRef<HTMLInputElement>(null);
  const add = useAction({
    savesNothing: true,
    run: (_: File[]) => send('POST /api/events/:id/photo-chat', { params: { id } }),
    onSuccess({ conversationId }, files) {
      void attachFiles(drafts, conversationId, files);
      navigate(`/messages/chat/${conversationId}`);
    },
  });
  return (
    <>
      <Button icon={ImagePlus} isBusy={add.isPending} onClick={() => picker.current?.click()}>
        {t('photos.add')}
      </Button>
      <PhotoInput ref={picker} onPick={(files) => add.mutate(files)} />
    </>
  );
}

interface PlanPhotosProps {
  planId: string;
  /** One date of a series. */
  date?: string;
  /** False on an earlier date of a series, as a photo that is sent now belongs to the latest. */
  takesMore: boolean;
}

export default function PlanPhotos({ planId, date, takesMore }: PlanPhotosProps) {
  const { t } = useTranslation();
  const { data, isError } = useQuery(read('/api/events/:id/photos', { params: { id: planId }, query: { date } }));
  const entries = useEntries(data?.messages ?? []);
  const [viewed, view] = useState<Entry>();
  const isEmpty = data !== undefined && entries.length === 0;
  if (!takesMore && entries.length === 0) return null;
  const hint =
    (isEmpty && t('photos.none_of_plan')) ||
    (!data && isError && t('photos.failed')) ||
    (data?.hasMore && t('photos.older_in_chat'));
  return (
    <Section title={t('album.gallery')} hint={hint || undefined} action={takesMore && <AddPhotos planId={planId} />}>
      {entries.length > 0 && (
        <Folded items={entries} limit={FIRST_SHOWN}>
          {(shown) => <PhotoGrid entries={shown} onOpen={view} />}
        </Folded>
      )}
      {viewed && (
        <Viewer
          entries={entries}
          first={viewed}
          onShowInChat={({ conversationId, seq }) => navigate(`/messages/chat/${conversationId}?at=${seq}`)}
          onClose={() => view(undefined)}
        />
      )}
    </Section>
  );
}

import { useState } from 'react';
import { newClientId, send, urlOf } from '#web/lib/api/client.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { findPhotoProblem } from '../composer/problems.ts';
import { shrink } from '../outbox/shrink-photo.ts';

/** Uploads an image as soon as it is chosen, so that a bad one is known before the form is sent. */
export function useAttachment(savedUrl?: string) {
  const [isRemoved, setRemoved] = useState(false);
  const keptUrl = isRemoved ? undefined : savedUrl;
  const [refusal, setRefusal] = useState<string>();
  const upload = useAction({
    run: async ({ file, clientId }: { file: File; clientId: string }) =>
      send('POST /api/images', { query: { clientId }, body: await shrink(file) }),
    subject: ({ clientId }) => ['image', clientId],
    failure: false,
  });
  const id = upload.data?.id;
  return {
    id,
    /** For an edit: null removes the saved image, and undefined leaves it alone. */
    change: id ?? (isRemoved ? null : undefined),
    url: id ? urlOf('/api/images/:id', { params: { id } }) : keptUrl,
    problem: refusal ?? (upload.error ? messageOf(upload.error) : undefined),
    isUploading: upload.isPending,
    attach(file: File) {
      const problem = findPhotoProblem(file);
      setRefusal(problem);
      if (!problem) upload.mutate({ file, clientId: newClientId() });
    },
    remove() {
      setRefusal(undefined);
      setRemoved(true);
      upload.reset();
    },
  };
}

export type Attachment = ReturnType<typeof useAttachment>;

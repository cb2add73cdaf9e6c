import { SECOND } from '#core/time/instant.ts';
import { createStore } from '#web/lib/store.ts';
import type { LocalPhoto, Outgoing } from './outgoing.ts';
import { uploadPhoto } from './upload-photo.ts';

/** An upload that has not moved for this long is shown as stuck. */
const STUCK_AFTER = 6 * SECOND;

/**
 * An upload that has not moved for this long is started again. Each new try waits twice as long, up to the longest, because
 * a very slow line can look still while the system's buffer drains.
 */
const [FIRST_PATIENCE, LONGEST_PATIENCE] = [20 * SECOND, 160 * SECOND];

export interface UploadProgress {
  /** How much of all the message's photos has gone, from 0 to 1. */
  fraction: number;
  isStuck: boolean;
  /** The place in the album, from 0, of the photo that is being sent or was refused. */
  index: number;
}

/** Uploads the photos of waiting messages, and remembers what has gone so that a new try sends only the rest. */
export function createUploads() {
  const imageIds = new Map<string, string>();
  /** By the message's `clientId`. */
  const progress = createStore<Record<string, UploadProgress | undefined>>({});
  let patience = FIRST_PATIENCE;

  function report({ clientId }: Outgoing, news: Partial<UploadProgress>) {
    const before = progress.get()[clientId] ?? { fraction: 0, isStuck: false, index: 0 };
    progress.set({ ...progress.get(), [clientId]: { ...before, ...news } });
  }

  async function uploadOne(outgoing: Outgoing, photo: LocalPhoto, index: number, signal: AbortSignal) {
    const end = new AbortController();
    const markStuck = () => report(outgoing, { isStuck: true });
    function giveUp() {
      patience = Math.min(2 * patience, LONGEST_PATIENCE);
      end.abort();
    }
    const startTimers = () => [setTimeout(markStuck, STUCK_AFTER), setTimeout(giveUp, patience)];
    let timers = startTimers();
    signal.addEventListener('abort', () => end.abort());
    report(outgoing, { index });
    try {
      const id = await uploadPhoto(photo, end.signal, (part) => {
        timers.forEach(clearTimeout);
        timers = startTimers();
        report(outgoing, { fraction: (index + part) / outgoing.photos.length, isStuck: false });
      });
      imageIds.set(photo.clientId, id);
      report(outgoing, { fraction: (index + 1) / outgoing.photos.length, isStuck: false });
      patience = FIRST_PATIENCE;
      return id;
    } catch (error) {
      report(outgoing, { isStuck: !signal.aborted });
      throw error;
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  return {
    progress,
    hasAny: ({ photos }: Outgoing) => photos.some(({ clientId }) => imageIds.has(clientId)),
    async idsOf(outgoing: Outgoing, signal: AbortSignal): Promise<string[]> {
      const ids: string[] = [];
      for (const [index, photo] of outgoing.photos.entries())
        ids.push(imageIds.get(photo.clientId) ?? (await uploadOne(outgoing, photo, index, signal)));
      return ids;
    },
    forget({ clientId, photos }: Outgoing) {
      for (const photo of photos) imageIds.delete(photo.clientId);
      const { [clientId]: _, ...others } = progress.get();
      if (photos.length > 0) progress.set(others);
    },
  };
}

export type Uploads = ReturnType<typeof createUploads>;

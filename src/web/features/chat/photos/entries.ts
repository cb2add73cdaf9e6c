import { t } from 'i18next';
import type { Message } from '#contract/chat/messages.ts';
import type { Photo } from '#contract/chat/photo.ts';
import { photosOf } from '#core/chat/album.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { useStore } from '#web/lib/store.ts';
import { withChange } from '../message/with-change.ts';
import { useOutbox } from '../outbox/use-outbox.ts';

/** One photo, with the message that it came in. Its `photo.url` tells it from all others. */
export interface Entry {
  message: Message;
  photo: Photo;
  /** Its place in its album, from 1. */
  place: number;
  total: number;
}

export function entriesOf(message: Message): Entry[] {
  return photosOf<Photo>(message).map((photo, index, all) => ({ message, photo, place: index + 1, total: all.length }));
}

/** The photos of these messages, without those whose deletion still waits in my outbox. */
export function useEntries(messages: Message[]): Entry[] {
  const myId = useAccount().user.id;
  const waiting = useStore(useOutbox().changes.waiting);
  const asChanged = (message: Message) =>
    waiting
      .filter(({ conversationId, seq }) => conversationId === message.conversationId && seq === message.seq)
      .reduce((changed, next) => withChange(changed, next, myId), message);
  return messages.map(asChanged).flatMap(entriesOf);
}

export function labelOf({ message: { sender }, photo, place, total }: Entry): string {
  const name = sender?.firstName ?? t('chat.gone');
  if (total > 1) return t('album.one_of', { place, total, name });
  return t(photo.isAnimated ? 'album.gif_from' : 'album.photo_from', { name });
}

import { t } from 'i18next';
import type { Message } from '#contract/chat/messages.ts';

export const countPhotos = (count: number) => (count > 1 ? t('chat.photos', { total: count }) : t('chat.photo'));

/** Stands for a message that has no caption, in a list, a quote or a toast. */
export const summarizePhotos = ({ photo, album }: Message) =>
  photo?.isAnimated && !album ? t('chat.gif') : countPhotos(album?.length ?? 1);

import { t } from 'i18next';
import { MAX_MESSAGE_LENGTH, MAX_PHOTO_BYTES, MEGABYTE } from '#contract/limits.ts';

export function findTextProblem({ length }: string, hasPhoto: boolean): string | undefined {
  if (length > MAX_MESSAGE_LENGTH) return t('chat.too_long', { length, limit: MAX_MESSAGE_LENGTH });
  return length === 0 && !hasPhoto ? t('chat.blank') : undefined;
}

export function findPhotoProblem({ type, size }: Blob): string | undefined {
  if (!type.startsWith('image/') || type.includes('svg')) return t('chat.not_a_photo');
  return size > MAX_PHOTO_BYTES ? t('chat.photo_too_large', { limit: MAX_PHOTO_BYTES / MEGABYTE }) : undefined;
}

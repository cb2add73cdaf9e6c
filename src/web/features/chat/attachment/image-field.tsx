import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { MAX_PHOTO_BYTES, MEGABYTE } from '#contract/limits.ts';
import { Button } from '#web/ui/button.tsx';
import { DropZone } from '#web/ui/drop-zone.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Attachment } from './use-attachment.ts';

export function ImageField({ attachment: { url, problem, isUploading, attach, remove } }: { attachment: Attachment }) {
  const { t } = useTranslation();
  if (isUploading) return <Skeleton className="h-36" />;
  if (url) {
    return (
      <div className="flex flex-col items-start gap-2">
        <img src={url} alt={t('attachment.image')} className="max-h-56 rounded-md" />
        <Button icon={X} onClick={remove}>
          {t('attachment.remove_image')}
        </Button>
      </div>
    );
  }
  return (
    <>
      <DropZone
        label={t('attachment.add_image')}
        hint={t('attachment.image_hint', { limit: MAX_PHOTO_BYTES / MEGABYTE })}
        accept="image/*"
        onFile={attach}
      />
      {problem && (
        <Notice tone="error" title={t('attachment.upload_failed')}>
          {problem}
        </Notice>
      )}
    </>
  );
}

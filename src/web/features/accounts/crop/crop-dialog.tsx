import { ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSetPicture } from '../use-set-picture.ts';
import { type Adjustment, adjust, MAX_ZOOM, squareOf, wholeOf } from './crop.ts';
import { drawingOn, openPhoto } from './open-photo.ts';
import { useCropGestures } from './use-crop-gestures.ts';

/** The pixels that are shown are the ones that are sent. Even as a PNG, this many weigh well under the limit. */
const SIDE = 640;

/** It shrinks on a low screen, because a finger on the photo can't scroll the dialog. */
const FRAME = 'mx-auto aspect-square w-[min(100%,20rem,42dvh)] rounded-md';

function Cropper({ photo, onDone }: { photo: HTMLCanvasElement; onDone: () => void }) {
  const { t } = useTranslation();
  const view = useRef<HTMLCanvasElement>(null);
  const [crop, setCrop] = useState(() => wholeOf(photo));
  const change = (adjustment: Adjustment) => setCrop((before) => adjust(photo, before, adjustment));
  const gestures = useCropGestures(change);
  const upload = useSetPicture();

  useLayoutEffect(() => {
    if (!view.current) return;
    const { left, top, side } = squareOf(photo, crop);
    const drawing = drawingOn(view.current);
    drawing.clearRect(0, 0, SIDE, SIDE);
    drawing.drawImage(photo, left, top, side, side, 0, 0, SIDE, SIDE);
  }, [photo, crop]);
  useEffect(() => view.current?.focus(), []);

  // WebP keeps transparency. A browser that can't write it writes a PNG.
  const save = () =>
    view.current?.toBlob((blob) => blob && upload.mutate(blob, { onSuccess: onDone }), 'image/webp', 0.92);

  return (
    <Form error={upload.error} onSubmit={save}>
      <div
        className={`${FRAME} relative overflow-hidden bg-inset outline-offset-2 outline-primary has-focus-visible:outline-2`}
      >
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: with this role, screen readers pass on the arrow keys. */}
        <canvas
          ref={view}
          width={SIDE}
          height={SIDE}
          role="application"
          aria-label={t('crop.frame')}
          tabIndex={0}
          className="size-full cursor-move touch-none select-none"
          {...gestures}
        />
        <div className="pointer-events-none absolute inset-0 rounded-full shadow-[0_0_0_10rem_var(--color-scrim)]" />
      </div>
      <div className="mx-auto flex w-full max-w-xs items-center gap-3 text-subtle">
        <ZoomOut className="size-5 shrink-0" />
        <input
          type="range"
          aria-label={t('crop.zoom')}
          min={1}
          max={MAX_ZOOM}
          step={0.1}
          value={crop.zoom}
          onChange={({ target }) => change({ scale: target.valueAsNumber / crop.zoom })}
          className="h-11 min-w-0 grow accent-primary"
        />
        <ZoomIn className="size-5 shrink-0" />
      </div>
      <SubmitButton size="large" isBusy={upload.isPending}>
        {t('crop.use')}
      </SubmitButton>
    </Form>
  );
}

interface CropDialogProps {
  file: Blob;
  onDone: () => void;
  onClose: () => void;
}

export default function CropDialog({ file, onDone, onClose }: CropDialogProps) {
  const { t } = useTranslation();
  const [photo, setPhoto] = useState<HTMLCanvasElement | 'unreadable'>();
  useEffect(() => void openPhoto(file).then(setPhoto, () => setPhoto('unreadable')), [file]);
  const isUnreadable = photo === 'unreadable';
  return (
    <Dialog title={t('crop.title')} description={t(isUnreadable ? 'crop.unchanged' : 'crop.hint')} onClose={onClose}>
      {!photo && <Skeleton className={FRAME} />}
      {photo instanceof HTMLCanvasElement && <Cropper photo={photo} onDone={onDone} />}
      {isUnreadable && (
        <>
          <Notice tone="error">{t('crop.unreadable')}</Notice>
          <Button onClick={onClose}>{t('common.back')}</Button>
        </>
      )}
    </Dialog>
  );
}

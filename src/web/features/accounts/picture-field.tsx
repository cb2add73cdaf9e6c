import clsx from 'clsx';
import { Camera, Crop, LoaderCircle } from 'lucide-react';
import { type ChangeEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_PICTURE_BYTES, MEGABYTE } from '#contract/limits.ts';
import { send } from '#web/lib/api/client.ts';
import { hasStatus, messageOf } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAccount } from './account.tsx';
import { PersonAvatar } from './person.tsx';
import { updateSessionUser } from './use-session.ts';
import { useSetPicture } from './use-set-picture.ts';

const CropDialog = lazyOverlay(() => import('./crop/crop-dialog.tsx'), { texts: ['accounts-crop'] });

interface Problem {
  message: string;
  /** The file, if cropping and shrinking it in the browser could get it through. */
  toCrop?: Blob;
}

export function PictureField() {
  const { t } = useTranslation();
  const { user } = useAccount();
  const [problem, setProblem] = useState<Problem>();
  const [isCropping, setCropping] = useState(false);
  const upload = useSetPicture();
  const remove = useAction({
    run: () => send('DELETE /api/profile/picture'),
    subject: ['picture'],
    onSuccess: updateSessionUser,
  });

  function take({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // Clear the input, or choosing the same file again would fire no change event.
    target.value = '';
    if (!file) return;
    if (!file.type.startsWith('image/')) return setProblem({ message: t('picture.not_an_image') });
    if (file.size >= MAX_PICTURE_BYTES)
      return setProblem({ message: t('picture.too_large', { limit: MAX_PICTURE_BYTES / MEGABYTE }), toCrop: file });
    setProblem(undefined);
    upload.mutate(file, {
      onError(error) {
        // The browser may read what the server can't, such as an iPhone's HEIC or a photo with too many pixels.
        const isAboutTheFile = hasStatus(error, 400) || hasStatus(error, 413);
        setProblem({ message: messageOf(error), toCrop: isAboutTheFile ? file : undefined });
      },
    });
  }

  function finishCropping() {
    setCropping(false);
    setProblem(undefined);
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <span className="mr-2">
          <PersonAvatar person={user} size="large" />
        </span>
        <label className={clsx(COVERED_LABEL, buttonClass({}))}>
          {upload.isPending ? <LoaderCircle className="size-4 animate-spin" /> : <Camera className="size-4" />}
          {t('picture.choose')}
          <input type="file" accept="image/*" className={COVERING_INPUT} onChange={take} />
        </label>
        {user.profileImageUrl && (
          <Button variant="quiet" isBusy={remove.isPending} onClick={() => remove.mutate()}>
            {t('common.remove')}
          </Button>
        )}
      </div>
      {problem && (
        <Notice
          tone="error"
          title={t('picture.failed')}
          action={
            problem.toCrop && (
              <Button variant="primary" icon={Crop} onClick={() => setCropping(true)}>
                {t('picture.crop')}
              </Button>
            )
          }
        >
          {problem.message}
        </Notice>
      )}
      {isCropping && problem?.toCrop && (
        <CropDialog file={problem.toCrop} onDone={finishCropping} onClose={() => setCropping(false)} />
      )}
    </>
  );
}

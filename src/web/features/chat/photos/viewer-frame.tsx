import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ACTION_CLOSE,
  type ComponentProps,
  createModule,
  LightboxRoot,
  MODULE_NO_SCROLL,
  MODULE_PORTAL,
  type Plugin,
  useEvents,
} from 'yet-another-react-lightbox';
import { FullScreenDialog } from '#web/ui/dialog.tsx';

/** The lightbox hears the arrow keys only while the focus is inside its container. */
const focusSlides = (dialog: HTMLElement) => dialog.querySelector<HTMLElement>('.yarl__container')?.focus();

function Frame({ close, children }: ComponentProps) {
  const { t } = useTranslation();
  const { subscribe } = useEvents();
  const onPullDown = useEffectEvent(close);
  useEffect(() => subscribe(ACTION_CLOSE, () => onPullDown()), [subscribe]);
  return (
    <FullScreenDialog title={t('photos.viewer')} onFocus={focusSlides} onClose={close}>
      <LightboxRoot className="relative size-full">{children}</LightboxRoot>
    </FullScreenDialog>
  );
}

/** Puts the lightbox in one of our dialogs. Its own portal would fight with ours over the focus, and would ignore Back. */
export const inOurDialog: Plugin = ({ replace, remove }) => {
  remove(MODULE_NO_SCROLL);
  replace(MODULE_PORTAL, createModule('dialog', Frame));
};

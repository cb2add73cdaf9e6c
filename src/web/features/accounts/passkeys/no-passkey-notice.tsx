import { useTranslation } from 'react-i18next';
import { Notice } from '#web/ui/notice.tsx';

/**
 * For a sign-up whose prompt gave no passkey. A browser inside another app may refuse with no prompt at all, and we can't
 * tell that from a person who cancelled. Without this, the button would seem to do nothing there.
 */
export function NoPasskeyNotice({ isShown }: { isShown: boolean }) {
  const { t } = useTranslation();
  return (
    <div role="status" className="empty:-mt-4">
      {isShown && <Notice>{t('auth.passkey_not_made')}</Notice>}
    </div>
  );
}

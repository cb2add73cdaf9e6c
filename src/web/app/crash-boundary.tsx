import { t } from 'i18next';
import { CloudAlert } from 'lucide-react';
import { Component, type ReactNode, useEffect } from 'react';
import { reloadOnce } from '#web/lib/device/stale-chunks.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

function CrashNotice() {
  // The page is already gone, so a reload loses nothing that was typed into it.
  useEffect(() => {
    addEventListener('online', reloadOnce);
    return () => removeEventListener('online', reloadOnce);
  }, []);
  return (
    <div role="alert" className="py-24">
      <EmptyState icon={CloudAlert} title={t('errors.generic')} hint={t('errors.crash_hint')}>
        <Button onClick={() => location.reload()}>{t('common.retry')}</Button>
      </EmptyState>
    </div>
  );
}

/** Catches errors while drawing. Most are a page's code that failed to load, offline or after an update. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    return this.state.hasCrashed ? <CrashNotice /> : this.props.children;
  }
}

import { t } from 'i18next';
import { CloudAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

/** Catches errors while drawing. Most are a page's code that failed to load, offline or after an update. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <div role="alert" className="py-24">
        <EmptyState icon={CloudAlert} title={t('errors.generic')} hint={t('errors.crash_hint')}>
          <Button onClick={() => location.reload()}>{t('common.retry')}</Button>
        </EmptyState>
      </div>
    );
  }
}

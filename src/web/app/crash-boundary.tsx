import { t } from 'i18next';
import { CloudAlert } from 'lucide-react';
import { Component, type ReactNode, useEffect } from 'react';
import { SECOND } from '#core/time/instant.ts';
import { countReplacedCopies, replaceCopies } from '#web/lib/api/copies-in-use.ts';
import { reloadOnce } from '#web/lib/device/stale-chunks.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

const RETRY_INTERVAL = 10 * SECOND;

/** Calls `onWait` at once, and again for as long as it is shown. */
function CrashNotice({ onWait }: { onWait: () => void }) {
  useEffect(() => {
    onWait();
    const timer = setInterval(onWait, RETRY_INTERVAL);
    return () => clearInterval(timer);
  }, [onWait]);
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
  #replacedAtLastTry = 0;

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  /** A copy that an earlier release saved may lack a field that this one needs, so a fresh reply is worth another try. */
  readonly #tryFreshReplies = async () => {
    await replaceCopies();
    if (countReplacedCopies() > this.#replacedAtLastTry) this.setState({ hasCrashed: false });
  };

  override render() {
    if (this.state.hasCrashed) return <CrashNotice onWait={this.#tryFreshReplies} />;
    this.#replacedAtLastTry = countReplacedCopies();
    return this.props.children;
  }
}

import { LoaderCircle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { LogoMark } from './logo.tsx';

export function FullScreenSpinner() {
  const { t } = useTranslation();
  return (
    <div
      role="status"
      aria-label={t('common.loading')}
      className="grid min-h-dvh place-items-center *:col-start-1 *:row-start-1"
    >
      <LoaderCircle className="size-28 animate-spin text-border" strokeWidth={1} />
      <LogoMark className="size-11" />
    </div>
  );
}

/** `className` gives it the height of what it stands for, so that the page does not jump. */
export function Skeleton({ className = 'h-32' }: { className?: string }) {
  const { t } = useTranslation();
  return (
    <div
      data-loading
      role="status"
      aria-label={t('common.loading')}
      className={`animate-pulse rounded-md bg-inset ${className}`}
    />
  );
}

export const PageSkeleton = () => <Skeleton className="h-96" />;

import type { UseQueryResult } from '@tanstack/react-query';
import { CloudAlert, WifiOff } from 'lucide-react';
import { type ReactNode, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError, hasStatus, messageOf } from '#web/lib/api/error.ts';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { Skeleton } from './loading.tsx';

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useTranslation();
  const wasAnswered = error instanceof ApiError;
  const answer = hasStatus(error, 401) || hasStatus(error, 403) ? 'errors.unauthorized' : 'errors.generic';
  return (
    <div role="alert">
      <EmptyState
        icon={wasAnswered ? CloudAlert : WifiOff}
        title={t(wasAnswered ? answer : 'errors.network')}
        hint={messageOf(error)}
      >
        <Button onClick={onRetry}>{t('common.retry')}</Button>
      </EmptyState>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  placeholder?: ReactNode;
  /** Stands in for a list that has nothing in it. */
  empty?: Data extends unknown[] ? ReactNode : never;
  children: (data: Data) => ReactNode;
}

/** The loading, error and offline states of a read. What was already loaded stays when a refresh fails. */
export function Loaded<Data>({ query, placeholder = <Skeleton />, empty, children }: LoadedProps<Data>) {
  // New data is drawn in slices, so that a slow phone stays responsive.
  const hasArrived = useDeferredValue(query.data !== undefined);
  if (query.data === undefined)
    return query.isError ? <Failure error={query.error} onRetry={() => query.refetch()} /> : placeholder;
  if (!hasArrived) return placeholder;
  const isEmpty = Array.isArray(query.data) && query.data.length === 0;
  return isEmpty && empty ? empty : children(query.data);
}

import i18next from 'i18next';
import type { Hearing } from '#contract/plans/hearing.ts';
import { cache } from '#web/lib/api/cache.ts';
import { read, send } from '#web/lib/api/client.ts';
import { type Action, useAction } from '#web/lib/api/use-action.ts';
import { deviceClockIn } from '#web/lib/i18n/formats.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';

/** A guest has no socket. They confirm an address or subscribe in another app, so this is read again when they return. */
export const hearingQuery = (token: string) => ({
  ...read('/api/guest/:token/hearing', { params: { token } }),
  staleTime: 0,
  refetchOnWindowFocus: true,
});

/** For a write that replies with my ways to hear, which are then shown at once. */
export function useHearingAction<Input = void>(token: string, action: Action<Input, Hearing>) {
  return useAction<Input, Hearing | undefined>({
    ...action,
    subject: ['hearing', token],
    onSuccess(hearing, input) {
      if (!hearing) return;
      cache.setQueryData(hearingQuery(token).queryKey, hearing);
      action.onSuccess?.(hearing, input);
    },
  });
}

export const useStop = (token: string, way: 'push' | 'mail' | 'feed') =>
  useHearingAction(token, { run: () => send('DELETE /api/guest/:token/hearing/:way', { params: { token, way } }) });

/** Gives the zone and the clock in which this page shows times, so that news gives them in the same way. */
export function useRegion() {
  const { timeZone } = useFormats();
  return () => ({ timeZone, clock: deviceClockIn(i18next.language) });
}

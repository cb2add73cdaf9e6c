import { t } from 'i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { toast } from '#web/lib/toast.ts';
import { justConnected } from '../adding.ts';

export interface SourceFormProps {
  replaces?: Source;
  onConnected: (source: Source) => void;
  /** A provider's guide stands above the form, which then leaves out its own help and its optional fields. */
  isGuided?: boolean;
}

/** For what must reach the server exactly as it was typed or pasted. */
export const VERBATIM = { autoComplete: 'off', autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

export function announceConnected(source: Source): void {
  const { name, shortCalendars, forbiddenCalendars } = source;
  justConnected.set(source);
  const sentences: string[] = [t('connect.done_hint', { name })];
  if (shortCalendars.some(({ months }) => !months)) sentences.push(t('connect.done_short'));
  if (forbiddenCalendars.length > 0) sentences.push(t('connect.done_forbidden', { count: forbiddenCalendars.length }));
  toast({ title: t('connect.done'), description: sentences.join(' ') });
}

export function useConnect(
  { replaces, onConnected }: SourceFormProps,
  run: (attempt: { replaces?: string; clientId: string }) => Promise<Source>,
) {
  const { stamp } = useClientId();
  const action = useAction({
    run,
    onSuccess: (source) => {
      announceConnected(source);
      onConnected(source);
    },
    failure: false,
  });
  return {
    error: action.error,
    isPending: action.isPending,
    submit: (onError?: (error: unknown) => void) => action.mutate(stamp({ replaces: replaces?.id }), { onError }),
  };
}

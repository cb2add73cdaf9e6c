import { useTranslation } from 'react-i18next';
import type { ImportSummary } from '#core/icalendar/import-summary.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';

interface Import extends ImportSummary {
  name: string;
  reachMonths: number | null;
  clientId: string;
}

export function useImport(onDone: () => void) {
  const { t } = useTranslation();
  return useAction({
    run: (body: Import) => send('POST /api/calendar/imports', { body }),
    onSuccess: () => {
      toast({ title: t('import.done'), description: t('import.done_hint') });
      onDone();
    },
    failure: false,
  });
}

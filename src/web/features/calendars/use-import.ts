import { useTranslation } from 'react-i18next';
import type { BusyInterval } from '../../../core/availability/status.ts';
import { flatten } from '../../../core/availability/timeline.ts';
import { formatInstant } from '../../../core/time/instant.ts';
import type { Interval } from '../../../core/time/interval.ts';
import { send } from '../../lib/api/client.ts';
import { toRange } from '../../lib/api/instants.ts';
import { useAction } from '../../lib/api/use-action.ts';
import { toast } from '../../lib/toast.ts';
import { SOURCE_READS } from './use-sources.ts';

interface Import {
  name: string;
  window: Interval;
  busy: readonly BusyInterval[];
  clientId: string;
}

/** Each field is listed, so that nothing else from a calendar can ever be sent. */
const toWire = ({ start, end, status }: BusyInterval) => ({
  start: formatInstant(start),
  end: formatInstant(end),
  status,
});

export function useImport(onDone: () => void) {
  const { t } = useTranslation();
  return useAction({
    run: ({ name, window, busy, clientId }: Import) =>
      send('POST /api/calendar/imports', {
        body: { name, ...toRange(window), busy: flatten(busy).map(toWire), clientId },
      }),
    onSuccess: () => {
      toast({ title: t('import.done'), description: t('import.done_hint') });
      onDone();
    },
    outdates: SOURCE_READS,
    failure: false,
  });
}

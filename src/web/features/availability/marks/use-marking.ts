import { useTranslation } from 'react-i18next';
import type { OwnerSlot } from '../../../../core/availability/day-view.ts';
import { hiddenBy } from '../../../../core/availability/marking.ts';
import type { MarkStatus } from '../../../../core/availability/status.ts';
import type { Timeline } from '../../../../core/availability/timeline.ts';
import type { Interval } from '../../../../core/time/interval.ts';
import { cache, type Undo } from '../../../lib/api/cache.ts';
import { useAction } from '../../../lib/api/use-action.ts';
import { useFormats } from '../../../lib/i18n/use-formats.ts';
import { toast, withdrawToastAction } from '../../../lib/toast.ts';
import { parseAvailability } from '../parse-availability.ts';
import { AVAILABILITY_READS } from '../queries.ts';
import { describeHidden } from './hidden-times.tsx';
import { useQueryOfMine } from './use-query-of-mine.ts';

interface MyTime {
  intervals: Timeline;
  slots: readonly OwnerSlot[];
}

interface Saved {
  takeBack: (before: MyTime) => Promise<unknown>;
  /** What lies under the mark, if the reply says. */
  beneath?: Timeline;
}

export interface Marking {
  /** `null` clears a mark, and without one only a note changes. */
  status?: MarkStatus | null;
  times: Interval[];
  write: () => Promise<Saved>;
  /** My time as the screen shows it. Without it, it is read before the mark is saved. */
  shown?: MyTime & { date: string };
  preview?: () => Undo[];
}

export interface MarkingOptions {
  failure?: false;
  onSuccess?: () => void;
}

const NOTHING: MyTime = { intervals: [], slots: [] };

/** Every mark is saved through here, so that one which hides busy time always says so and can be undone. */
export function useMarking({ failure, onSuccess }: MarkingOptions = {}) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryOf = useQueryOfMine();
  const undo = useAction({ run: (takeBack: () => Promise<unknown>) => takeBack(), outdates: AVAILABILITY_READS });

  async function readBefore({ status, times }: Marking): Promise<MyTime> {
    const query = queryOf(status, times);
    return query ? parseAvailability(await cache.fetchQuery({ ...query, staleTime: 0 })) : NOTHING;
  }

  const save = useAction({
    async run(attempt: { marking: Marking; before?: MyTime }) {
      // This is kept for the retry, which must not take a first attempt that did arrive for the state before.
      attempt.before ??= await readBefore(attempt.marking);
      return { before: attempt.before, ...(await attempt.marking.write()) };
    },
    preview: ({ marking }) => marking.preview?.() ?? [],
    onSuccess({ before, takeBack, beneath = before.intervals }, { marking: { status, times, shown } }) {
      onSuccess?.();
      const hidden = hiddenBy(status, times, beneath);
      if (hidden.length === 0) return withdrawToastAction();
      toast({
        title: t(status === 'available' ? 'hiding.marked_free' : 'hiding.marked_maybe'),
        description: describeHidden(formats, hidden, shown?.date),
        action: { label: t('hiding.undo'), run: () => undo.mutate(() => takeBack(before)) },
      });
    },
    outdates: AVAILABILITY_READS,
    failure,
  });
  const mark = (marking: Marking) => save.mutate({ marking, before: marking.shown });
  return { mark, error: save.error, isPending: save.isPending };
}

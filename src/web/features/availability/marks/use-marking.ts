import { useTranslation } from 'react-i18next';
import { hiddenBy } from '#core/availability/marking.ts';
import type { MarkStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import type { Interval } from '#core/time/interval.ts';
import { cache } from '#web/lib/api/cache.ts';
import type { Undo } from '#web/lib/api/previews.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast, withdrawToastAction } from '#web/lib/toast.ts';
import { parseTimeline } from '../parse-availability.ts';
import { describeHidden } from './hidden-times.tsx';
import { useQueryOfMine } from './use-query-of-mine.ts';

interface Saved {
  takeBack: () => Promise<unknown>;
  /** What lies under the mark, if the reply says. */
  beneath?: Timeline;
}

export interface Marking {
  /** `null` clears the mark. If this is left out, only the note changes. */
  status?: MarkStatus | null;
  times: Interval[];
  /** Set for a mark on one slot. Any other mark waits for them all, because the later of two marks is the one that shows. */
  slotKey?: string;
  write: () => Promise<Saved>;
  /** My availability under the mark. If this is left out, it is read just before the mark is saved. */
  before?: Timeline;
  /** The date on screen, which the toast need not name. */
  day?: string;
  preview?: () => Undo[];
}

export interface MarkingOptions {
  failure?: false;
  onSuccess?: () => void;
}

/** Every mark is saved through here, so that one which hides busy time always says so and can be undone. */
export function useMarking({ failure, onSuccess }: MarkingOptions = {}) {
  const { t } = useTranslation();
  const formats = useFormats();
  const queryOf = useQueryOfMine();
  const undo = useAction({ subject: ['marks'], run: (takeBack: () => Promise<unknown>) => takeBack() });

  async function readBefore({ status, times }: Marking): Promise<Timeline> {
    const query = queryOf(status, times);
    return query ? parseTimeline((await cache.fetchQuery({ ...query, staleTime: 0 })).intervals) : [];
  }

  const save = useAction({
    async run(marking: Marking) {
      // Keep this for a retry. If the first attempt did arrive, reading again would already show the new mark.
      marking.before ??= await readBefore(marking);
      return marking.write();
    },
    subject: ({ slotKey }) => (slotKey ? ['marks', slotKey] : ['marks']),
    preview: (marking) => marking.preview?.() ?? [],
    onSuccess({ takeBack, beneath }, { status, times, before = [], day }) {
      onSuccess?.();
      const hidden = hiddenBy(status, times, beneath ?? before);
      if (hidden.length === 0) return withdrawToastAction();
      toast({
        title: t(status === 'available' ? 'hiding.marked_free' : 'hiding.marked_maybe'),
        description: describeHidden(formats, hidden, day),
        action: { label: t('hiding.undo'), run: () => undo.mutate(takeBack) },
      });
    },
    failure,
  });
  return { mark: save.mutate, error: save.error, isPending: save.isPending };
}

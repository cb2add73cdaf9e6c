import { useTranslation } from 'react-i18next';
import { hiddenBy } from '#core/availability/marking.ts';
import type { MarkStatus } from '#core/availability/status.ts';
import type { Timeline } from '#core/availability/timeline.ts';
import type { Interval } from '#core/time/interval.ts';
import { send } from '#web/lib/api/client.ts';
import { toRange } from '#web/lib/api/instants.ts';
import type { Undo } from '#web/lib/api/previews.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { toast, withdrawToastAction } from '#web/lib/toast.ts';
import { parseTimeline } from '../parse-availability.ts';
import { describeHidden } from './hidden-times.tsx';
import { useDaysUnder } from './use-days-under.ts';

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
  /** Says what was done. With it, undoing is offered even if the mark hides nothing. */
  summary?: string;
}

export interface MarkingOptions {
  failure?: false;
  onSuccess?: () => void;
}

/** Every mark is saved through here, so that one which hides busy time always says so and can be undone. */
export function useMarking({ failure, onSuccess }: MarkingOptions = {}) {
  const { t } = useTranslation();
  const formats = useFormats();
  const daysUnder = useDaysUnder();
  const undo = useAction({ subject: ['marks'], run: (takeBack: () => Promise<unknown>) => takeBack() });

  async function readBefore({ status, times }: Marking): Promise<Timeline> {
    const under = daysUnder(status, times);
    if (!under) return [];
    // This goes round the cache, where the same days may be on screen with a preview that a fetch would wipe.
    const request = { params: { userId: under.userId }, query: toRange(under.range) };
    return parseTimeline((await send('GET /api/availability/:userId', request)).intervals);
  }

  const save = useAction({
    async run(marking: Marking) {
      // Keep this for a retry. If the first attempt did arrive, reading again would already show the new mark.
      marking.before ??= await readBefore(marking);
      return marking.write();
    },
    subject: ({ slotKey }) => (slotKey ? ['marks', slotKey] : ['marks']),
    preview: (marking) => marking.preview?.() ?? [],
    onSuccess({ takeBack, beneath }, { status, times, before = [], day, summary }) {
      onSuccess?.();
      const hidden = hiddenBy(status, times, beneath ?? before);
      if (hidden.length === 0 && !summary) return withdrawToastAction();
      toast({
        title: summary ?? t(status === 'available' ? 'hiding.marked_free' : 'hiding.marked_maybe'),
        description: hidden.length > 0 ? describeHidden(formats, hidden, day) : undefined,
        action: { label: t('hiding.undo'), run: () => undo.mutate(takeBack) },
      });
    },
    failure,
  });
  return { mark: save.mutate, error: save.error, isPending: save.isPending };
}

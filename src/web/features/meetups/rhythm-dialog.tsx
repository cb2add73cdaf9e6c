import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { RhythmReply } from '#contract/meetups/meetups.ts';
import { PACES } from '#core/meetups/rhythm.ts';
import { formatInstant } from '#core/time/instant.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { Choice } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { rhythmsQuery } from './queries.ts';
import { useRhythmActions } from './use-rhythm-actions.ts';
import { useRhythmState } from './use-rhythm-state.ts';

export interface RhythmProps {
  company: Pick<RhythmReply, 'id' | 'isGroup'>;
  name: string;
}

const CHOICES = [...PACES, 'none'] as const;

export default function RhythmDialog({ company, name, onClose }: RhythmProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery(rhythmsQuery);
  const rhythm = query.data?.find(({ id }) => id === company.id);
  const state = useRhythmState(rhythm);
  const metBefore = useRef(rhythm?.metAt);
  const { change, remove } = useRhythmActions(company);
  const meeting = useRhythmActions(company, () => {
    const undo = { label: t('meetups.undo'), run: () => change({ metAt: metBefore.current ?? null }) };
    toast({ title: t('rhythms.met'), action: undo });
    onClose();
  });
  function noteMeeting(): void {
    metBefore.current = rhythm?.metAt;
    meeting.change({ metAt: formatInstant(Date.now()) });
  }
  const isSnoozed = Boolean(rhythm?.snoozedUntil);
  return (
    <Dialog title={t('rhythms.question', { name })} description={t('rhythms.hint')} onClose={onClose}>
      <Loaded query={query} placeholder={<Skeleton className="h-40" />}>
        {() => (
          <Choice
            label={t('rhythms.title')}
            look="pairs"
            options={CHOICES}
            value={rhythm?.pace ?? 'none'}
            onChange={(pace) => (pace === 'none' ? remove() : change({ pace }))}
          >
            {(pace) => (
              <span className="grid h-full min-h-6 items-center font-semibold text-sm">
                {t(`rhythms.choices.${pace}`)}
              </span>
            )}
          </Choice>
        )}
      </Loaded>
      {/* The buttons keep their room while there is no rhythm, so that choosing one moves nothing under the finger. */}
      <div className={`flex flex-col gap-3 ${rhythm ? '' : 'invisible'}`}>
        <p aria-live="polite" className="min-h-5 text-sm text-subtle first-letter:uppercase">
          {state}
        </p>
        <div className="flex flex-wrap gap-2 *:grow">
          <Button disabled={!rhythm} isBusy={meeting.isSaving} onClick={noteMeeting}>
            {t('rhythms.just_met')}
          </Button>
          <Button disabled={!rhythm} onClick={() => change({ isSnoozed: !isSnoozed })}>
            {t(isSnoozed ? 'rhythms.wake' : 'meetups.snooze')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

import { Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { PickButton, RemoveButton } from './host-actions.tsx';
import { LeadingTime } from './leading-time.tsx';
import { describeDays, describeHours, hasLapsed, sharedHoursOf } from './option-times.ts';
import { VotersDialog } from './voters-dialog.tsx';
import { countsOf } from './votes.tsx';

interface OptionCardProps {
  plan: Plan;
  option: PlanOption;
  isLeading: boolean;
  /** Called when a button is pressed. The card must then keep its option, or a new vote could change what a dialog confirms. */
  onHold: () => void;
}

/** One option in full, with what can be done with it. */
export function OptionCard({ plan, option, isLeading, onHold }: OptionCardProps) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isPast = hasLapsed(option, useNow());
  const [showsVoters, setShowsVoters] = useState(false);
  const total = plan.replies.answered;
  const counts = countsOf(option);
  const suitsAll = total > 1 && option.tally.yes.count === total;
  const detail = [
    isPast && t('polls.past'),
    !sharedHoursOf(formats, plan.options) && describeHours(formats, option),
    ...(suitsAll ? [t('polls.suits_all', { total })] : counts),
    counts.length === 0 && t('results.no_votes'),
  ];
  const corner = (
    <>
      {counts.length > 0 && (
        <IconButton icon={Users} label={t('results.voters')} onClick={() => setShowsVoters(true)} />
      )}
      {plan.isHost && plan.options.length > 1 && <RemoveButton plan={plan} option={option} />}
    </>
  );
  return (
    <div onClickCapture={onHold}>
      <LeadingTime
        title={describeDays(formats, option, 'full')}
        detail={detail.filter(Boolean).join(' · ')}
        isLeading={isLeading}
        corner={corner}
      >
        {plan.isHost && !isPast && <PickButton key={option.id} plan={plan} option={option} />}
      </LeadingTime>
      {showsVoters && <VotersDialog plan={plan} option={option} onClose={() => setShowsVoters(false)} />}
    </div>
  );
}

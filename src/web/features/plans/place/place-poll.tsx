import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlacePoll, Plan } from '#contract/plans/shapes.ts';
import { isFolded, leadersOf } from '#core/questions/question.ts';
import { SECOND } from '#core/time/instant.ts';
import { NewChoiceDialog } from '#web/features/chat/questions/new-choice-dialog.tsx';
import { QuestionCard } from '#web/features/chat/questions/question-card.tsx';
import { scheduler } from '#web/lib/api/cache.ts';
import { Button } from '#web/ui/button.tsx';
import { usePlanCalls } from '../calls.ts';
import { seesAnswers } from '../standing.ts';
import { PlaceVotes } from './place-votes.tsx';
import { resultsOf } from './results.ts';
import { usePlaceVote } from './use-place-vote.ts';
import { useSettling } from './use-settling.ts';

/** A guest has no socket, so their page reads the plan this often while it is seen and the poll is open. */
const GUEST_REFRESH = 10 * SECOND;

const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

function useGuestRefresh(plan: Plan): void {
  const { isGuest } = usePlanCalls(plan);
  useEffect(() => {
    if (!isGuest) return undefined;
    const timer = setInterval(() => scheduler.hear([{ kind: 'plan' }]), GUEST_REFRESH);
    return () => clearInterval(timer);
  }, [isGuest]);
}

interface PlacePollProps {
  plan: Plan;
  poll: PlacePoll;
  /** For someone who looks at the plan by its link, and can't answer there. */
  isReadOnly?: boolean;
}

function Settling({ plan, poll, onOther }: PlacePollProps & { onOther: () => void }) {
  const { t } = useTranslation();
  const { settle } = useSettling(plan);
  const [leader, tied] = leadersOf(poll.choices);
  const place = leader && !tied && !isFolded(leader) ? leader.text : undefined;
  return (
    <div className="mt-1 flex flex-wrap gap-2 *:grow">
      {place && (
        <Button className="min-w-0" isBusy={settle.isPending} onClick={() => settle.mutate(place)}>
          <span className="wrap-anywhere line-clamp-2">{t('place_poll.choose_named', { place })}</span>
        </Button>
      )}
      <Button variant={place ? 'quiet' : 'secondary'} aria-haspopup="dialog" onClick={onOther}>
        {t(place ? 'place_poll.choose_other' : 'place_poll.choose_any')}
      </Button>
    </div>
  );
}

export default function OpenPlacePoll({ plan, poll, isReadOnly }: PlacePollProps) {
  const { t } = useTranslation();
  const { shown, isHeld, vote } = usePlaceVote(plan, poll);
  const [dialog, setDialog] = useState<'new_choice' | { first?: string }>();
  const results = resultsOf(plan, shown);
  const close = () => setDialog(undefined);
  useGuestRefresh(plan);
  return (
    <div>
      <QuestionCard
        title={t(plan.isRecurring ? 'place_poll.title_of_series' : 'place_poll.title')}
        results={results}
        hidesResults={!seesAnswers(plan)}
        // The action reports its own failure.
        onVote={isReadOnly ? undefined : (cast) => vote(cast).catch(() => undefined)}
        onAdd={isReadOnly ? undefined : () => setDialog('new_choice')}
        onShowVotes={(first) => setDialog({ first })}
      >
        {isHeld && (
          <p
            ref={bringIntoView}
            role="alert"
            className="scroll-mb-4 rounded-md bg-accent px-3 py-2 font-semibold text-sm"
          >
            {t('place_poll.held')}
          </p>
        )}
        {plan.isHost && <Settling plan={plan} poll={shown} onOther={() => setDialog({})} />}
      </QuestionCard>
      {dialog === 'new_choice' && <NewChoiceDialog subject={plan.id} results={results} onVote={vote} onClose={close} />}
      {typeof dialog === 'object' && <PlaceVotes plan={plan} poll={shown} first={dialog.first} onClose={close} />}
    </div>
  );
}

import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { PlacePoll, Plan } from '#contract/plans/shapes.ts';
import { VotesDialog } from '#web/features/chat/questions/votes-dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { usePlanCalls } from '../calls.ts';
import { resultsOf } from './results.ts';
import { useSettling } from './use-settling.ts';

interface PlaceVotesProps {
  plan: Plan;
  poll: PlacePoll;
  first?: string;
  onClose: () => void;
}

/** Who picked each place. Here a host can also choose any of them. */
export function PlaceVotes({ plan, poll, first, onClose }: PlaceVotesProps) {
  const { t } = useTranslation();
  const { settle, remove, drop } = useSettling(plan);
  const isCut = poll.choices.some(({ count, isPicked, voters }) => voters.length + Number(isPicked) < count);
  const whole = useQuery({ ...usePlanCalls(plan).read({ people: 'all' }), enabled: isCut }).data?.placePoll;
  const votes = { results: resultsOf(plan, (isCut && whole) || poll), first, onClose };
  if (!plan.isHost) return <VotesDialog {...votes} />;
  return (
    <VotesDialog
      {...votes}
      onRemove={remove.mutate}
      actionFor={(choice) => (
        <Button
          disabled={settle.isPending}
          isBusy={settle.isPending && settle.variables === choice}
          onClick={() => settle.mutate(choice)}
        >
          {t('place_poll.choose')}
        </Button>
      )}
    >
      <ConfirmButton
        title={t('place_poll.drop_title')}
        description={t('place_poll.drop_hint')}
        action={t('place_poll.drop')}
        onConfirm={() => drop.mutate()}
        button={{ variant: 'quiet', isBusy: drop.isPending }}
      />
    </VotesDialog>
  );
}

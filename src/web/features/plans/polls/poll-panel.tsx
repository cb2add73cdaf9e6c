import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { Notice } from '#web/ui/notice.tsx';
import type { Response } from '../calls.ts';
import { useIsOpen } from '../standing.ts';
import { useRespond } from '../use-respond.ts';
import { AddOption } from './add-option.tsx';
import { FollowSwitch } from './following/follow-switch.tsx';
import { PollOptions } from './poll-options.tsx';
import { PollResults } from './poll-results.tsx';
import { PollTerms } from './poll-terms.tsx';

const OPTIONS_IN_CHAT = 3;

function BlockedNotice({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  return plan.hasBlockedPerson && <Notice tone="warning">{t('polls.blocked')}</Notice>;
}

export function PollPanel({ plan }: { plan: Plan }) {
  const vote = useRespond(plan);
  const isOpen = useIsOpen(plan);
  // A tap gives the vote after the one that is shown. The plan's preview comes a moment too late for a quick second tap.
  const [unsaved, setUnsaved] = useState<Response>();
  function cast({ votes = [] }: Response): void {
    setUnsaved({ votes: [...votes, ...(unsaved?.votes ?? [])] });
    vote.mutate({ votes }, { onSettled: () => setUnsaved(undefined) });
  }
  // A host's first screen is for the results, and anyone else's is for answering.
  const following = <FollowSwitch plan={plan} statuses={plan.options.map(({ myHint }) => myHint)} />;
  return (
    <div className="flex flex-col gap-3">
      <BlockedNotice plan={plan} />
      <PollResults plan={plan} unsaved={unsaved} onVote={cast}>
        {!plan.isHost && following}
      </PollResults>
      {plan.isHost && following}
      <PollTerms plan={plan} />
      {isOpen && <AddOption plan={plan} />}
    </div>
  );
}

/** The poll in a chat, where it can be answered without leaving. */
export function PollCardBody({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const vote = useRespond(plan);
  const hidden = plan.options.length - OPTIONS_IN_CHAT;
  return (
    <div className="-mt-2 flex flex-col gap-2">
      <BlockedNotice plan={plan} />
      <PollOptions plan={plan} onVote={vote.mutate} limit={OPTIONS_IN_CHAT} />
      {hidden > 0 && <p className="font-semibold text-sm">{t('polls.more', { count: hidden })}</p>}
      <PollTerms plan={plan} />
    </div>
  );
}

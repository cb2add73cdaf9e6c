import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { useIsOpen } from '../standing.ts';
import { useRespond } from '../use-respond.ts';
import { AddOption } from './add-option.tsx';
import { HostActions } from './host-actions.tsx';
import { PollOptions } from './poll-options.tsx';
import { PollResults } from './poll-results.tsx';
import { PollTerms } from './poll-terms.tsx';

const OPTIONS_IN_CHAT = 3;

function BlockedNotice({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  return plan.hasBlockedPerson && <Notice tone="warning">{t('polls.blocked')}</Notice>;
}

export function PollPanel({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const vote = useRespond(plan);
  const isOpen = useIsOpen(plan);
  // Someone who has yet to vote gets the question first. That is settled on arrival, so that nothing moves under their finger.
  const [asksFirst] = useState(isOpen && !plan.hasVoted && (!plan.isHost || plan.replies.answered === 0));
  const question = (
    <Section title={t(isOpen ? 'polls.question' : 'polls.options')} className="gap-1!">
      <BlockedNotice plan={plan} />
      <PollOptions plan={plan} onVote={vote.mutate} />
      {isOpen && <AddOption plan={plan} />}
    </Section>
  );
  return (
    <div className="flex flex-col gap-5">
      <PollTerms plan={plan} />
      {asksFirst && question}
      <PollResults
        plan={plan}
        actions={plan.isHost ? (option) => <HostActions plan={plan} option={option} /> : undefined}
      />
      {!asksFirst && question}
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

import { useTranslation } from 'react-i18next';
import type { Message } from '#contract/chat/messages.ts';
import type { ChatQuestion } from '#contract/chat/question.ts';
import { Button } from '#web/ui/button.tsx';
import { openOverlay } from '../message/overlay.ts';
import { useMessage } from '../message/use-message.ts';
import type { Outgoing } from '../outbox/outgoing.ts';
import { QuestionCard } from './question-card.tsx';
import { useQuestion } from './use-question.ts';

const IN_BUBBLE = 'w-80 max-w-full px-3 pt-2';

export function MessageQuestion({ message, question }: { message: Message; question: ChatQuestion }) {
  const { t } = useTranslation();
  const state = useMessage(message);
  const { results, canVote, canClose, vote } = useQuestion(state, question);
  const { seq } = message;
  const { isClosed } = question;
  return (
    <div className={IN_BUBBLE}>
      <QuestionCard
        title={question.text}
        results={results}
        isClosed={isClosed}
        onVote={canVote ? vote : undefined}
        onAdd={canVote ? () => openOverlay({ kind: 'new_choice', seq }) : undefined}
        onShowVotes={(choice) => openOverlay({ kind: 'votes', seq, choice })}
      >
        {canClose && (
          <Button className="mt-1 w-full" onClick={() => state.change({ kind: 'closing', isClosed: !isClosed })}>
            {t(isClosed ? 'question.reopen' : 'question.close')}
          </Button>
        )}
      </QuestionCard>
    </div>
  );
}

/** Nobody can vote on a question until the server has it. */
export function WaitingQuestion({ question }: { question: NonNullable<Outgoing['question']> }) {
  const { text, isMultiple = false } = question;
  const choices = question.choices.map((text) => ({
    text,
    count: 0,
    isPicked: false,
    isFromBlocked: false,
    voters: [],
  }));
  return (
    <div className={IN_BUBBLE}>
      <QuestionCard title={text} results={{ isMultiple, voterCount: 0, choices }} />
    </div>
  );
}

import type { ChatQuestion } from '#contract/chat/question.ts';
import type { MessageState } from '../message/use-message.ts';
import { NewChoiceDialog } from './new-choice-dialog.tsx';
import { useQuestion } from './use-question.ts';
import { VotesDialog } from './votes-dialog.tsx';

interface QuestionOverlayProps {
  state: MessageState;
  question: ChatQuestion;
  /** The choice whose votes were asked for. Without it, a choice is added. */
  choice?: string;
  onClose: () => void;
}

export function QuestionOverlay({ state, question, choice, onClose }: QuestionOverlayProps) {
  const { results, canVote, canClose, vote } = useQuestion(state, question);
  if (choice === undefined)
    return <NewChoiceDialog subject={state.shown.id} results={results} onVote={vote} onClose={onClose} />;
  const remove = (choice: string) => state.change({ kind: 'choice_removal', choice });
  return (
    <VotesDialog
      results={results}
      first={choice}
      onRemove={canVote && canClose ? remove : undefined}
      onClose={onClose}
    />
  );
}

import { useQuery } from '@tanstack/react-query';
import type { ChatQuestion } from '#contract/chat/question.ts';
import { countVoters, mayManage, type Vote } from '#core/questions/question.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { fullName } from '#web/features/accounts/person.tsx';
import { blocksQuery } from '#web/features/friends/queries.ts';
import type { MessageState } from '../message/use-message.ts';
import { useThread } from '../thread/thread-context.ts';
import type { Results, Voter } from './results.ts';

/** The votes of people who have left, or whom I have blocked, still count. Those people are not named. */
export function useQuestion({ shown, isMine, change }: MessageState, question: ChatQuestion) {
  const { kind, members, canWrite, isOrganiser } = useThread().conversation;
  const myId = useAccount().user.id;
  const blocked = new Set(useQuery(blocksQuery).data?.map(({ id }) => id));
  const named = new Map(members.filter(({ id }) => !blocked.has(id)).map((member) => [member.id, member]));

  function voterOf(id: string): Voter | [] {
    const member = named.get(id);
    return member ? { id, name: fullName(member), imageUrl: member.profileImageUrl, isMe: id === myId } : [];
  }

  const results: Results = {
    isMultiple: question.isMultiple,
    voterCount: countVoters(question),
    choices: question.choices.map(({ text, addedBy, voterIds }) => ({
      text,
      count: voterIds.length,
      isPicked: voterIds.includes(myId),
      isFromBlocked: kind !== 'direct' && addedBy !== null && blocked.has(addedBy),
      voters: voterIds.flatMap(voterOf).sort((a, b) => Number(b.isMe) - Number(a.isMe)),
    })),
  };
  const hasAuthorLeft = !members.some(({ id }) => id === shown.sender?.id);
  return {
    results,
    canVote: canWrite && !question.isClosed,
    canClose: canWrite && mayManage({ isAuthor: isMine, hasAuthorLeft, isOrganiser, kind }),
    vote: (vote: Vote) => void change({ kind: 'vote', vote }),
  };
}

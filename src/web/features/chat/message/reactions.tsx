import clsx from 'clsx';
import { Tooltip } from '#web/ui/tooltip.tsx';
import { useThread } from '../thread/thread-context.ts';
import { useWording } from '../wording.ts';
import type { MessageState } from './use-message.ts';

export function Reactions({ shown, isMine, myReaction, toggleReaction }: MessageState) {
  const { members, canWrite } = useThread().conversation;
  const { listOf, nameOf } = useWording();
  const namesOf = (ids: string[]) =>
    listOf(members.filter(({ id }) => ids.includes(id)).map((member) => nameOf(member)));
  if (shown.reactions.length === 0) return null;
  return (
    <div className={clsx('-mt-1 flex flex-wrap gap-1 px-2', isMine && 'justify-end')}>
      {shown.reactions.map(({ emoji, userIds }) => (
        <Tooltip key={emoji} label={namesOf(userIds)}>
          <button
            type="button"
            disabled={!canWrite}
            aria-pressed={emoji === myReaction}
            aria-label={`${emoji} ${userIds.length}, ${namesOf(userIds)}`}
            onClick={() => toggleReaction(emoji)}
            className="relative h-7 min-w-11 rounded-full border border-border bg-card px-2 text-sm after:absolute after:inset-x-0 after:-inset-y-2 aria-pressed:border-primary aria-pressed:bg-accent"
          >
            {emoji} {userIds.length}
          </button>
        </Tooltip>
      ))}
    </div>
  );
}

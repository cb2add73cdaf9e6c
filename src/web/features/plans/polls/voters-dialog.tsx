import { useTranslation } from 'react-i18next';
import type { Plan, PlanOption } from '#contract/plans/shapes.ts';
import { VOTES } from '#core/plans/plan.ts';
import { StatusSwatch } from '#web/features/availability/status.tsx';
import { messageOf } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { NameAvatar } from '#web/ui/avatar.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { ParticipantAvatar } from '../invitation/participant-avatar.tsx';
import { meIn } from '../standing.ts';
import { describeOption } from './option-times.ts';
import { useVoters } from './use-voters.ts';
import { LOOK_OF_VOTE } from './votes.tsx';

const CHIP = 'flex min-w-0 items-center gap-1.5 rounded-full bg-wash py-1 pr-3 pl-1 text-sm';

/** Everyone who voted on one option, by their vote. */
export function VotersDialog({ plan, option, onClose }: { plan: Plan; option: PlanOption; onClose: () => void }) {
  const { t } = useTranslation();
  const { voters, voteOf, isLoading, error } = useVoters(plan);
  const me = meIn(plan);
  const title = describeOption(useFormats(), option);
  return (
    <Dialog title={title.charAt(0).toUpperCase() + title.slice(1)} onClose={onClose}>
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
      {VOTES.filter((vote) => option.tally[vote].count > 0).map((vote) => {
        const heading = t(`polls.tally.${vote}`, { total: option.tally[vote].count });
        return (
          <div key={vote} className="flex flex-col gap-2">
            <h3 className="flex items-center gap-2 font-bold">
              <StatusSwatch status={LOOK_OF_VOTE[vote]} />
              {heading}
            </h3>
            <ul aria-label={heading} aria-busy={isLoading} className="flex flex-wrap gap-1.5">
              {me?.votes[option.id] === vote && (
                <li className={CHIP}>
                  <ParticipantAvatar one={me} size="tiny" />
                  {t('polls.you')}
                </li>
              )}
              {voters
                .filter((_, row) => voteOf(row, option.id) === vote)
                .map(({ id, name, imageUrl }) => (
                  <li key={id} className={CHIP}>
                    <NameAvatar name={name} imageUrl={imageUrl} size="tiny" />
                    <bdi className="wrap-anywhere min-w-0">{name}</bdi>
                  </li>
                ))}
            </ul>
          </div>
        );
      })}
    </Dialog>
  );
}

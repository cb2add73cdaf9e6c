import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { FacePile } from '#web/features/accounts/faces.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { NameAvatar } from '#web/ui/avatar.tsx';
import { isToCome, useIsOpen } from '../standing.ts';
import { RemindButton } from './remind-button.tsx';

const MOST_NAMED = 2;

/** For the hosts of a poll of either kind: who has yet to answer. Everyone else reads that beside the faces. */
export function Unanswered({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isOpen = useIsOpen(plan);
  const { count, names, faces } = plan.silent;
  if (!plan.isHost || count === 0) return null;
  const named = count > MOST_NAMED ? [...names.slice(0, 1), t('common.others', { count: count - 1 })] : names;
  return (
    <div className="flex min-h-11 items-center gap-2.5">
      <FacePile>
        {faces.slice(0, MOST_NAMED).map(({ id, name, imageUrl }) => (
          <NameAvatar key={id} name={name} imageUrl={imageUrl} size="small" />
        ))}
      </FacePile>
      <p className="wrap-anywhere line-clamp-3 min-w-0 grow font-semibold text-sm/4.5">
        {t('results.silent', { count, names: formats.list(named) })}
      </p>
      {isOpen && <RemindButton plan={plan} />}
    </div>
  );
}

/** For the hosts of a plan that has its date, under the list that shows who has not answered. */
export function RemindEveryone({ plan }: { plan: Plan }) {
  const [isOpen, now] = [useIsOpen(plan), useNow()];
  const otherCount = plan.replies.asked - plan.replies.answered - Number(plan.myStatus === 'invited');
  return isOpen && isToCome(plan, now) && otherCount > 0 && <RemindButton plan={plan} isAlone />;
}

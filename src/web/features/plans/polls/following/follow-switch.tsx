import { CalendarSync } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Status } from '#core/availability/status.ts';
import { patch } from '#web/lib/api/cache.ts';
import { send } from '#web/lib/api/client.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { usePlanAction, usePlanCalls } from '../../calls.ts';
import { useIsOpen } from '../../standing.ts';

function useFollow(plan: Plan) {
  const calls = usePlanCalls(plan);
  return usePlanAction(
    plan.id,
    (followsCalendar: boolean, query) =>
      send('PUT /api/events/:id/grid', { params: { id: plan.id }, query, body: { followsCalendar } }),
    { preview: (followsCalendar) => [patch(calls.read(), (shown) => ({ ...shown, followsCalendar }))] },
  );
}

interface FollowSwitchProps {
  plan: Plan;
  /** What my availability says of each time in the poll. It is undefined until that has been read. */
  statuses?: (Status | null)[];
}

/** After the deadline it can still be turned off, as the calendar goes on answering until the date is set. */
export function FollowSwitch({ plan, statuses }: FollowSwitchProps) {
  const { t } = useTranslation();
  const follow = useFollow(plan);
  const isOpen = useIsOpen(plan);
  const [isExplaining, setExplaining] = useState(false);
  const isOn = Boolean(plan.followsCalendar);
  if (!isOpen && !isOn) return null;
  // With nothing to go by, the switch would only say no to everything.
  const knowsNothing = statuses?.every((status) => status === 'unknown');
  const state = () => {
    if (plan.hasBlockedPerson) return t('following.paused');
    return t(isOn && statuses?.includes('unknown') ? 'following.unknown_is_no' : 'following.current');
  };
  return (
    <>
      <Switch
        icon={CalendarSync}
        label={t('following.label')}
        hint={`${state()} ${t(plan.hidesAnswers ? 'following.seen_by_hosts' : 'following.seen_by_all')}`}
        checked={isOn}
        onChange={(wanted) => (wanted && knowsNothing ? setExplaining(true) : follow.mutate(wanted))}
      />
      {isExplaining && (
        <Dialog
          title={t('following.nothing_known')}
          description={t('following.nothing_known_hint')}
          onClose={() => setExplaining(false)}
        >
          <ButtonLink href="/calendar" variant="primary" size="large">
            {t('following.add_calendar')}
          </ButtonLink>
        </Dialog>
      )}
    </>
  );
}

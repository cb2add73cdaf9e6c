import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { GuestLinkButton } from '#web/features/plans/detail/guest-link.tsx';
import { InviteButton } from '#web/features/plans/detail/manage-people.tsx';
import { PlanShareWays } from '#web/features/plans/invitation/share-button.tsx';
import { Cover, Emoji } from '#web/ui/cover.tsx';
import { Dialog } from '#web/ui/dialog.tsx';

function Ways({ plan, hasGuestLinks }: { plan: Plan; hasGuestLinks: boolean }) {
  const { t } = useTranslation();
  if (plan.guestUrl) return <PlanShareWays plan={plan} url={plan.guestUrl} label={t('events.guest_url')} />;
  if (hasGuestLinks) return <GuestLinkButton plan={plan} variant="primary" />;
  return (
    <>
      <PlanShareWays plan={plan} label={t('events.own_link')} />
      <InviteButton plan={plan} />
    </>
  );
}

/** What follows the form: the poll's link, and the ways to send it. */
export default function ShareSheet({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const hasGuestLinks = Boolean(useQuery(instanceQuery).data?.hasGuestLinks);
  const asked = plan.replies.asked - 1;
  const hint = t(hasGuestLinks ? 'events.guest_link_hint' : 'events.own_link_hint');
  return (
    <Dialog
      title={t('poll_form.ready')}
      description={asked > 0 ? `${t('poll_form.asked', { count: asked })} ${hint}` : hint}
      onClose={onClose}
    >
      <Cover
        look={plan}
        className="shrink-0 rounded-lg"
        top={<Emoji className="p-4 pb-2 text-4xl lg:px-6">{plan.emoji}</Emoji>}
      >
        <p className="truncate font-bold text-2xl tracking-tight">
          <bdi>{titleBeside(plan)}</bdi>
        </p>
        <p>
          {plan.grid
            ? t('poll_form.days_to_paint', { count: plan.grid.dates.length })
            : t('poll_form.dates_to_vote', { count: plan.options.length })}
        </p>
      </Cover>
      <Ways plan={plan} hasGuestLinks={hasGuestLinks} />
    </Dialog>
  );
}

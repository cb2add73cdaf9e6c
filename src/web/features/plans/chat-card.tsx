import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Plan } from '#contract/plans/shapes.ts';
import type { PlanCardProps } from '#web/features/chat/parts-context.ts';
import { send } from '#web/lib/api/client.ts';
import { hasStatus, messageOf } from '#web/lib/api/error.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { usePlanAction } from './calls.ts';
import { MyAnswer } from './my-answer.tsx';
import { PlanFacts } from './plan-facts.tsx';
import { PollCardBody } from './polls/poll-panel.tsx';
import { pathOfPlan, planQuery } from './queries.ts';
import { occurrenceOf } from './when.ts';

function Body({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const going = occurrenceOf(plan, useNow())?.going ?? 0;
  if (plan.state === 'cancelled') return <p className="text-subtle">{t('events.cancelled_hint')}</p>;
  if (plan.state === 'polling') return <PollCardBody plan={plan} />;
  return (
    <>
      <PlanFacts plan={{ ...plan, description: '' }} />
      {plan.capacity === null && <p className="text-subtle">{t('events.going', { count: going })}</p>}
      <MyAnswer plan={plan} />
    </>
  );
}

/** A deleted plan and one that I am not in both give 404. Only trying to join tells them apart. */
function JoinOffer({ id, title }: PlanCardProps) {
  const { t } = useTranslation();
  const join = usePlanAction(id, (_, query) => send('POST /api/events/:id/join', { params: { id }, query }), {
    failure: false,
  });
  const isGone = hasStatus(join.error, 404);
  return (
    <>
      <bdi className="wrap-anywhere font-bold text-base">{title}</bdi>
      <p aria-live="polite" className="text-subtle">
        {join.error && !isGone ? messageOf(join.error) : t(isGone ? 'events.gone' : 'events.missing_hint')}
      </p>
      {!isGone && !hasStatus(join.error, 403) && (
        <Button isBusy={join.isPending} onClick={() => join.mutate()}>
          {t('events.join')}
        </Button>
      )}
    </>
  );
}

export function ChatCard({ id, title }: PlanCardProps) {
  const query = useQuery(planQuery(id));
  return (
    <div className="my-1 flex w-80 max-w-full flex-col gap-3 whitespace-normal rounded-md bg-card p-3 text-foreground text-sm">
      {hasStatus(query.error, 404) ? (
        <JoinOffer id={id} title={title} />
      ) : (
        <>
          <Link
            href={pathOfPlan(id)}
            className="-my-2 flex min-h-11 items-center justify-between gap-2 font-bold text-base"
          >
            <bdi className="wrap-anywhere">{query.data?.title ?? title}</bdi>
            <ChevronRight className="size-5 shrink-0" />
          </Link>
          <Loaded query={query}>{(plan) => <Body plan={plan} />}</Loaded>
        </>
      )}
    </div>
  );
}

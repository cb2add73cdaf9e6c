import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Plan } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import type { PlanCardProps } from '#web/features/chat/parts-context.ts';
import { send } from '#web/lib/api/client.ts';
import { hasStatus, messageOf } from '#web/lib/api/error.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { Cover, Emoji } from '#web/ui/cover.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { usePlanAction } from './calls.ts';
import { GridCardBody } from './grid/parts.tsx';
import { summarizeGrid } from './grid/summary.ts';
import { PlanFacts } from './invitation/plan-facts.tsx';
import { Turnout } from './invitation/who-comes.tsx';
import { MyAnswer } from './my-answer.tsx';
import { sharedHoursOf } from './polls/option-times.ts';
import { PollCardBody } from './polls/poll-panel.tsx';
import { pathOfPlan, planQuery } from './queries.ts';

function Body({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  if (plan.state === 'cancelled') return <p className="text-subtle">{t('events.cancelled_hint')}</p>;
  if (plan.state === 'polling')
    return plan.grid ? <GridCardBody plan={plan} grid={plan.grid} /> : <PollCardBody plan={plan} />;
  return (
    <>
      <PlanFacts plan={plan} />
      <MyAnswer plan={plan} />
      <Turnout plan={plan} />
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

function Heading({ plan }: { plan: Plan }) {
  const formats = useFormats();
  const hours = summarizeGrid(formats, plan) ?? sharedHoursOf(formats, plan.state === 'polling' ? plan.options : []);
  return (
    <Cover look={plan} top={<Emoji className="px-4 pt-3 pb-1 text-4xl">{plan.emoji}</Emoji>}>
      <p className="flex items-center justify-between gap-2 font-bold text-xl/6 tracking-tight">
        <bdi className="wrap-anywhere line-clamp-3">{titleBeside(plan)}</bdi>
        <ChevronRight className="size-5 shrink-0" />
      </p>
      {hours && <p>{hours}</p>}
    </Cover>
  );
}

export function ChatCard({ id, title }: PlanCardProps) {
  const query = useQuery(planQuery(id));
  const isHidden = hasStatus(query.error, 404);
  return (
    <div className="my-1 w-80 max-w-full overflow-hidden whitespace-normal rounded-md bg-card text-foreground text-sm">
      {!isHidden && (
        <Link href={pathOfPlan(id)} className="block focus-visible:p-1 focus-visible:-outline-offset-2">
          {query.data ? (
            <Heading plan={query.data} />
          ) : (
            <bdi className="wrap-anywhere block p-3 font-bold text-xl/6">{title}</bdi>
          )}
        </Link>
      )}
      <div className="flex flex-col gap-3 p-3">
        {isHidden ? (
          <JoinOffer id={id} title={title} />
        ) : (
          <Loaded query={query}>{(plan) => <Body plan={plan} />}</Loaded>
        )}
      </div>
    </div>
  );
}

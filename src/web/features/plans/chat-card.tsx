import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Plan } from '#contract/plans/shapes.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import type { PlanCardProps } from '#web/features/chat/parts-context.ts';
import { read, send } from '#web/lib/api/client.ts';
import { isNotFound } from '#web/lib/api/error.ts';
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
import { PlacePoll } from './place/parts.tsx';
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

const REASONS = {
  open: 'events.not_invited',
  closed: 'events.deadline_passed',
  over: 'guests.over',
  cancelled: 'events.cancelled_hint',
  removed: 'events.removed',
} as const;

/** The card of a plan that I am not in. `title` is the one in its message, which is all that a deleted plan leaves. */
function JoinOffer({ id, title }: PlanCardProps) {
  const { t } = useTranslation();
  const card = useQuery(read('/api/events/:id/card', { params: { id } }));
  const join = usePlanAction(id, (_, query) => send('POST /api/events/:id/join', { params: { id }, query }));
  const isGone = isNotFound(card.error);
  return (
    <>
      <bdi className="wrap-anywhere font-bold text-base">{card.data?.title ?? title}</bdi>
      {isGone ? (
        <p className="text-subtle">{t('events.gone')}</p>
      ) : (
        <Loaded query={card}>
          {({ entry }) => (
            <>
              <p className="text-subtle">{t(REASONS[entry])}</p>
              {(entry === 'open' || entry === 'closed') && (
                <Button isBusy={join.isPending} onClick={() => join.mutate()}>
                  {t('events.join')}
                </Button>
              )}
            </>
          )}
        </Loaded>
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
  const isHidden = isNotFound(query.error);
  return (
    <div className="w-80 max-w-full text-sm">
      {!isHidden && (
        <Link href={pathOfPlan(id)} className="block focus-visible:p-1 focus-visible:-outline-offset-2">
          {query.data ? (
            <Heading plan={query.data} />
          ) : (
            <bdi className="wrap-anywhere block p-3 font-bold text-xl/6">{title}</bdi>
          )}
        </Link>
      )}
      <div className="flex flex-col gap-3 px-3 pt-3">
        {isHidden ? (
          <JoinOffer id={id} title={title} />
        ) : (
          <Loaded query={query}>
            {(plan) => (
              <>
                <Body plan={plan} />
                <PlacePoll plan={plan} />
              </>
            )}
          </Loaded>
        )}
      </div>
    </div>
  );
}

import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#web/ui/button.tsx';
import { PollTerms } from '../polls/poll-terms.tsx';
import { pathOfPlan } from '../queries.ts';
import { seesAnswers, useIsOpen } from '../standing.ts';
import { useBestTimes } from './use-best-times.ts';
import { type GridProps, useGridView } from './view.ts';
import { sayWhoCan, TimeTitle } from './wording.tsx';

/** A grid in a chat. There is no room to paint there, so it gives the best time so far and leads to the page. */
export default function CardBody({ plan, grid }: GridProps) {
  const { t } = useTranslation();
  const view = useGridView(grid);
  const isHidden = !seesAnswers(plan);
  const { data } = useBestTimes(plan, {}, !isHidden);
  const best = isHidden ? undefined : data?.times[0];
  const asks = useIsOpen(plan) && !plan.hasVoted;
  const { answered, asked } = plan.replies;
  return (
    <>
      {best && (
        <p>
          <span className="block font-semibold text-success text-xs">{t('polls.leading')}</span>{' '}
          <span className="block font-bold text-base first-letter:uppercase">
            <TimeTitle view={view} time={best} style="short" />
          </span>{' '}
          <span className="text-subtle">{sayWhoCan(view.formats, best)}</span>
        </p>
      )}
      {!isHidden && <p className="text-subtle">{t('events.replies', { count: answered, total: asked })}</p>}
      <ButtonLink href={pathOfPlan(plan.id)} variant={asks ? 'primary' : 'secondary'}>
        {t(asks ? 'grid.give_times' : isHidden ? 'grid.edit' : 'grid.see_everyone')}
      </ButtonLink>
      <PollTerms plan={plan} />
    </>
  );
}

import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { datesOf } from '#core/time/calendar-page.ts';
import { addDays } from '#core/time/plain-date.ts';
import { useToday } from '#web/lib/use-now.ts';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { REPEATABLE } from '#web/ui/double-taps.ts';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { Swipe } from '#web/ui/swipe.tsx';
import { BestTimes, type Proposal } from './best-times.tsx';
import { CircleChips } from './circle-chips.tsx';
import { usePlanParams } from './plan-params.ts';
import { Dates, KindAndLength, Range } from './question-controls.tsx';
import { UnknownPeople } from './unknown-people.tsx';
import type { NamedCircle } from './use-circles.ts';
import type { Company } from './use-company.ts';
import { useWeek, type Week } from './use-week.ts';
import { WeekPicture } from './week-picture.tsx';
import { WhoIsFreeSection } from './who-is-free-section.tsx';

function Weeks({ company, week }: { company: Company; week: Week }) {
  const { t } = useTranslation();
  const today = useToday();
  const { page, horizon, kind } = week.question;
  const canTurn = (step: number) => (step < 0 ? page.first > today : page.last < horizon);
  function turn(step: number): void {
    const from = addDays(page.first, step * datesOf(page).length);
    // The kind is written down, so that a kind that was only guessed does not change from one week to the next.
    setSearchParams({ from: from > today ? from : undefined, kind });
  }
  const arrow = (step: number) => ({ disabled: !canTurn(step), onClick: () => turn(step), ...REPEATABLE });
  return (
    <div className="relative">
      {/* The arrows lie over the grid's empty corner. They are not in the grid, so they keep the focus while it loads. */}
      <div className="absolute top-0.5 -left-1 z-2 flex sm:top-1.5">
        <IconButton icon={ChevronLeft} label={t('together.earlier')} {...arrow(-1)} />
        <IconButton icon={ChevronRight} label={t('together.later')} {...arrow(1)} />
      </div>
      <Swipe onTurn={turn} canTurn={canTurn}>
        <WeekPicture company={company} week={week} />
      </Swipe>
    </div>
  );
}

interface TogetherProps {
  circles: NamedCircle[];
  company: Company;
  /** Goes under the grid. */
  notices: ReactNode;
  /** Draws what can be done with the ticked times. */
  children: (proposal: Proposal) => ReactNode;
}

/** Who can meet on which day, and the best times. */
export function Together({ circles, company, notices, children }: TogetherProps) {
  const { t } = useTranslation();
  const week = useWeek(company);
  const { question, query } = week;
  const params = usePlanParams(company);
  const title = params.get('title');
  const hasCompany = company.isLoading || company.chosen.length > 0;
  return (
    <div className="grid items-start max-lg:**:scroll-mb-12 gap-x-10 gap-y-5 max-lg:-mt-1 lg:gap-y-8 min-[70rem]:grid-cols-[minmax(0,1fr)_21rem] min-[70rem]:grid-rows-[auto_auto_1fr]">
      <div className="-mb-3 flex min-w-0 flex-col gap-3 min-[70rem]:col-span-2">
        {company.conversationError && <Notice tone="warning">{t('finder.no_conversation')}</Notice>}
        <CircleChips circles={circles} company={company} />
      </div>
      <Section className="gap-2!">
        <div className="flex flex-wrap items-center justify-between gap-x-2">
          <Dates {...question} />
          <KindAndLength {...question} />
        </div>
        <Weeks company={company} week={week} />
        <UnknownPeople company={company} week={week} />
        {notices}
      </Section>
      <Section
        title={title ? t('finder.title_for', { title }) : t('planner.best')}
        action={hasCompany && <Range {...question} />}
        className="min-[70rem]:row-span-2 min-[70rem]:pt-2"
      >
        {hasCompany ? (
          <BestTimes
            company={company}
            question={question}
            isWaiting={company.isLoading || (query.isLoading && !question.isKindNamed)}
          >
            {children}
          </BestTimes>
        ) : (
          <p className="text-sm text-subtle">{t('planner.hint')}</p>
        )}
        <Link href={`/polls/new?${params}`} className={`${TEXT_ACTION} my-2 self-center`}>
          {t('finder.by_hand')}
        </Link>
      </Section>
      <WhoIsFreeSection />
    </div>
  );
}

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { FriendPicker } from '#web/features/friends/friend-picker.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';
import { BestTimes, type Proposal } from './best-times.tsx';
import { HeatWeek } from './heat-week.tsx';
import { usePlanParams } from './plan-link.tsx';
import { QuestionFields } from './question-fields.tsx';
import type { Company } from './use-company.ts';
import { useQuestion } from './use-question.ts';

interface PlannerProps {
  company: Company;
  /** Draws what can be done with the times on show. */
  children: (proposal: Proposal) => ReactNode;
}

function Findings({ company, children }: PlannerProps) {
  const { t } = useTranslation();
  const question = useQuestion();

  return (
    <div className="@container flex flex-col gap-4">
      <QuestionFields company={company} question={question} />
      <div className="grid items-start gap-6 @min-[33rem]:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-3">
          <h3>{t('planner.best')}</h3>
          <BestTimes company={company} question={question}>
            {children}
          </BestTimes>
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <h3>{t('planner.heat_map')}</h3>
          <p className="text-sm text-subtle">{t('planner.heat_map_hint')}</p>
          <HeatWeek key={question.span.first} company={company} question={question} />
        </div>
      </div>
    </div>
  );
}

export function Planner({ company, children }: PlannerProps) {
  const { t } = useTranslation();
  const { candidates, chosen, conversationName: name } = company;
  const params = usePlanParams(company);
  const hasGuestLinks = useQuery(instanceQuery).data?.hasGuestLinks;
  // With no friend and no guest, there is nobody to ask.
  if (candidates.length === 0 && !hasGuestLinks) return null;
  const title = params.get('title');
  const nextStep = chosen.length > 0 ? undefined : t(candidates.length > 0 ? 'planner.hint' : 'finder.alone');
  return (
    <Section
      title={title ? t('finder.title_for', { title }) : t('planner.title')}
      hint={name ? t('finder.for_group', { name }) : nextStep}
    >
      {company.conversationError && <Notice tone="warning">{t('finder.no_conversation')}</Notice>}
      {candidates.length > 0 && (
        <FriendPicker
          label={t('planner.with')}
          friends={candidates}
          chosen={chosen.map(({ id }) => id)}
          onChange={company.choose}
        />
      )}
      {chosen.length > 0 && <Findings company={company}>{children}</Findings>}
      <ButtonLink href={`/polls/new?${params}`}>{t('finder.by_hand')}</ButtonLink>
    </Section>
  );
}

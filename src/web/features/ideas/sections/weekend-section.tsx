import { useTranslation } from 'react-i18next';
import { DAYS_IN_WEEK, spanFrom } from '#core/time/calendar-page.ts';
import { BestTimes } from '#web/features/finder/best-times.tsx';
import { useCompany } from '#web/features/finder/use-company.ts';
import { type Question, useQuestion } from '#web/features/finder/use-question.ts';
import { AskButton } from '#web/features/plans/polls/ask-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { CompanyPicker } from './company-picker.tsx';

const WEEKS_AHEAD = 8;

export function WeekendSection() {
  const { t } = useTranslation();
  const company = useCompany();
  const usual = useQuestion();
  const span = spanFrom(usual.span.first, WEEKS_AHEAD * DAYS_IN_WEEK);
  const question: Question = { ...usual, kind: 'whole_weekend', weeks: WEEKS_AHEAD, span };
  return (
    <Section title={t('sections.others.question')} hint={t('questions.weekend_hint')}>
      <CompanyPicker company={company} />
      {company.chosen.length > 0 && (
        <div className="flex max-w-2xl flex-col gap-3">
          <BestTimes company={company} question={question}>
            {(proposal) => <AskButton {...proposal} />}
          </BestTimes>
        </div>
      )}
    </Section>
  );
}

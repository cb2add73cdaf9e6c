import { CalendarCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { idsWho } from '#core/ideas/questions.ts';
import { HOUR, MINUTE } from '#core/time/instant.ts';
import { addDays } from '#core/time/plain-date.ts';
import { instantOn } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { pathOfPlan } from '#web/features/plans/queries.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useToday } from '#web/lib/use-now.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { planLinks } from '../plan-links.ts';
import { SECTIONS } from '../sections/sections.ts';

/** Links that turn an idea into a plan, with `companyIds` if given, and otherwise with those who want the idea. */
export function useIdeaLinks(idea: Idea, companyIds?: string[]) {
  const { user } = useAccount();
  const start = instantOn(useFormats().zone, addDays(useToday(), 1), SECTIONS[idea.category].usualHour * HOUR);
  const otherIds = companyIds ?? idsWho('want', idea).filter((id) => id !== user.id);
  return planLinks(idea, otherIds, { start, end: start + idea.minutes * MINUTE });
}

/** Leads to the finder, or to the idea's plan once it has one. */
export function NextStep({ idea, companyIds, isMain }: { idea: Idea; companyIds?: string[]; isMain?: boolean }) {
  const { t } = useTranslation();
  const { finder } = useIdeaLinks(idea, companyIds);
  const variant = isMain ? 'primary' : 'secondary';
  if (idea.stage === 'open') {
    return (
      <ButtonLink href={finder} variant={variant}>
        {t('planner.title')}
      </ButtonLink>
    );
  }
  return (
    idea.planId && (
      <ButtonLink href={pathOfPlan(idea.planId)} variant={variant} icon={CalendarCheck}>
        {t('ideas.see_plan')}
      </ButtonLink>
    )
  );
}

import { CalendarCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { firstTimeFor } from '#core/ideas/first-time.ts';
import { idsWho } from '#core/ideas/questions.ts';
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
  const wanted = {
    isTrip: idea.outing === 'trip',
    usualHour: SECTIONS[idea.category].usualHour,
    minutes: idea.minutes,
  };
  const time = firstTimeFor(wanted, useFormats().zone, useToday());
  const otherIds = companyIds ?? idsWho('want', idea).filter((id) => id !== user.id);
  return planLinks(idea, otherIds, time);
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

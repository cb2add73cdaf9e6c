import { EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useAnyHost } from '../hosts.ts';
import { seesAnswers, useIsOpen } from '../standing.ts';

/** How and when the poll ends, in words. A poll with no deadline has nothing to say. */
function Ending({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isOpen = useIsOpen(plan);
  const { quorum } = plan;
  const host = useAnyHost(plan);
  if (!plan.deadline) return null;
  const whoPicks = plan.isHost ? t('polls.you_pick') : t('polls.host_picks', { host });
  if (!isOpen) return <Notice tone="warning">{`${t('events.deadline_passed')} ${quorum ? '' : whoPicks}`}</Notice>;
  const deadline = Date.parse(plan.deadline);
  const when = { day: formats.date(dateAt(formats.zone, deadline), 'full'), time: formats.time(deadline) };
  return (
    <p className="text-sm text-subtle">
      {quorum ? t('polls.on_if', { count: quorum, ...when }) : `${t('polls.answer_by', when)} ${whoPicks}`}
    </p>
  );
}

/** What a voter should know of a poll of either kind: who sees their answer if it is hidden, and how the poll ends. */
export function PollTerms({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  return (
    <>
      {!seesAnswers(plan) && (
        <p className="flex gap-2.5 text-sm text-subtle">
          <EyeOff className="mt-0.5 size-4 shrink-0" />
          <span>
            <span className="font-semibold text-foreground">{t('results.hidden')}</span> {t('results.hidden_hint')}
          </span>
        </p>
      )}
      <Ending plan={plan} />
    </>
  );
}

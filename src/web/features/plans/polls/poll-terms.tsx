import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { dateAt } from '#core/time/zone.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useIsOpen } from '../standing.ts';

/** How and when the poll ends, in words. A poll with no deadline has nothing to say. */
export function PollTerms({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isOpen = useIsOpen(plan);
  const { hostName: host, quorum } = plan;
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

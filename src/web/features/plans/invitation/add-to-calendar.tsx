import { CalendarPlus, Download, ExternalLink } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { parseEnds } from '#web/lib/api/instants.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { isAhead } from '../when.ts';
import { googleLinkOf, outlookLinkOf } from './calendar-links.ts';

/** Past this many, opening a link for each stretch is more work than the file. */
const MOST_STRETCHES = 3;

function ServiceLink({ href, children }: { href: string; children: string }) {
  return (
    <ButtonAnchor href={href} target="_blank" rel="noreferrer" icon={ExternalLink}>
      {children}
    </ButtonAnchor>
  );
}

/** The file holds the whole plan. The links hold only `date`, or without one, as much as each service can take. */
export function AddToCalendar({ plan, icsUrl, date }: { plan: Plan; icsUrl: string; date?: string }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  if (plan.state !== 'confirmed') return null;
  const chosen = plan.occurrences.find((one) => !plan.isRecurring || (one.date === date && !one.isSkipped));
  const first = chosen ?? plan.occurrences.find((one) => !one.isSkipped && !one.isMoved && isAhead(one, now));
  const stretches =
    first && first.parts.length <= MOST_STRETCHES ? first.parts.map((part) => ({ ...first, ...part })) : [];
  const hint = plan.isRecurring && stretches.length > 0 && (chosen ? 'add_date_hint' : 'add_series_hint');
  const ways = (close: () => void) => (
    <Dialog title={t('events.add_to_calendar')} description={hint ? t(`events.${hint}`) : undefined} onClose={close}>
      <div className="flex flex-col gap-2">
        <ButtonAnchor href={icsUrl} download icon={Download}>
          {t('events.download')}
        </ButtonAnchor>
        {stretches.map((stretch) => (
          <fieldset key={stretch.start} className="flex flex-wrap gap-2 *:grow">
            {stretches.length > 1 && (
              <legend className="py-1 text-sm text-subtle">{formats.moments(parseEnds(stretch))}</legend>
            )}
            <ServiceLink href={googleLinkOf(plan, stretch, !chosen)}>Google</ServiceLink>
            {chosen && <ServiceLink href={outlookLinkOf(plan, stretch)}>Outlook</ServiceLink>}
          </fieldset>
        ))}
      </div>
    </Dialog>
  );
  return (
    <DialogButton icon={CalendarPlus} dialog={ways}>
      {t('events.add_to_calendar')}
    </DialogButton>
  );
}

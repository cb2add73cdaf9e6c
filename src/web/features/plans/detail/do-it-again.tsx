import { CalendarPlus, RotateCw, Vote } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { useTelling } from '../telling/queries.ts';

/** Leads to the form of a poll or of a plan, filled in from this one. */
export function DoItAgain({ plan }: { plan: Plan }) {
  const { id, conversationId } = plan;
  const query = new URLSearchParams({ again: id, ...(conversationId && { conversation: conversationId }) });
  // While the group is still to be told, that is the page's one dark button.
  const isSecond = useTelling(plan)?.isDone === false;
  const { t } = useTranslation();
  const ways = (close: () => void) => (
    <Dialog title={t('events.again')} description={t('events.again_hint')} onClose={close}>
      <div>
        <Row href={`/polls/new?${query}`} leading={<IconTile icon={Vote} tint={2} />} title={t('events.ask_when')} />
        <Row
          href={`/events/new?${query}`}
          leading={<IconTile icon={CalendarPlus} tint={1} />}
          title={t('events.set_date')}
        />
      </div>
    </Dialog>
  );
  return (
    <DialogButton variant={isSecond ? 'secondary' : 'primary'} size="large" icon={RotateCw} dialog={ways}>
      {t('events.again')}
    </DialogButton>
  );
}

import { Megaphone, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { Card } from '#web/ui/card.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { useFinishTelling, useTelling } from './queries.ts';
import { Reached } from './reached.tsx';
import { TellDialog } from './tell-dialog.tsx';

/** Stays on the host's page after a change of date, on every device, until they pass the news on or put it away. */
export function TellCard({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const telling = useTelling(plan);
  const finish = useFinishTelling(plan.id);
  const card = useRef<HTMLDivElement>(null);
  // A single date is called off from a list further down the page.
  const dateChange = telling?.change === 'dates' && telling.sequence;
  useEffect(() => {
    if (dateChange) card.current?.scrollIntoView({ block: 'nearest' });
  }, [dateChange]);
  if (!telling || telling.isDone) return null;
  const putAway = <IconButton icon={X} label={t('telling.put_away')} onClick={() => finish.mutate(telling.sequence)} />;
  return (
    <div ref={card} className="scroll-my-24">
      <Card title={t(`telling.title.${telling.change}`)} action={<div className="-m-2">{putAway}</div>}>
        <Reached reached={telling.reached} />
        <DialogButton
          variant="primary"
          icon={Megaphone}
          dialog={(close) => <TellDialog plan={plan} telling={telling} onClose={close} />}
        >
          {t('telling.action')}
        </DialogButton>
      </Card>
    </div>
  );
}

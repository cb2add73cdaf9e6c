import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import type { Standing } from '#core/plans/plan.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import type { Response } from './calls.ts';
import { DateTile } from './covers/date-tile.tsx';
import { answerOf } from './standing.ts';
import { daysOf, describeWhen, isAhead } from './when.ts';

const SHOWN_AT_FIRST = 3;

type Status = NonNullable<Response['status']>;

/**
 * An answer for every date means every date. But someone who has made an exception, such as a week away, may want to
 * keep it, so they are asked first. `chosen` is their answer so far. On the page of one `date`, nothing is replaced.
 */
export function useReplaceDates(
  plan: Plan,
  date: string | undefined,
  chosen: Standing,
  onAnswer: (response: Response) => void,
) {
  const { t } = useTranslation();
  const formats = useFormats();
  const now = useNow();
  const [asked, ask] = useState<Status>();
  const differingFrom = (status?: Status) =>
    plan.occurrences.filter(
      (one) => one.hasOwnAnswer && !one.isSkipped && isAhead(one, now) && answerOf(one.myStatus) !== status,
    );

  function answer(status: Status): void {
    if (date || !plan.isRecurring) onAnswer({ status });
    else if (differingFrom(status).some(({ myStatus }) => answerOf(myStatus) !== chosen)) ask(status);
    else onAnswer({ status, replacesDates: true });
  }

  function decide(replacesDates: boolean): void {
    ask(undefined);
    onAnswer({ status: asked, replacesDates });
  }

  const differing = differingFrom(asked);
  const count = differing.length;
  const question = asked && (
    <Dialog
      title={t('events.replace_title', { answer: t(`events.answers.${asked}`) })}
      description={t('events.replace_hint', { count })}
      onClose={() => ask(undefined)}
    >
      <Folded items={differing} limit={SHOWN_AT_FIRST}>
        {(shown) => (
          <Rows>
            {shown.map((one) => (
              <Row
                key={one.date}
                leading={<DateTile day={daysOf(one, plan.timeZone, formats).first} />}
                title={
                  <span className="block first-letter:uppercase">{describeWhen(one, plan.timeZone, formats).day}</span>
                }
                detail={t(`events.standings.${one.myStatus}`)}
              />
            ))}
          </Rows>
        )}
      </Folded>
      <div className="grid gap-2">
        <Button variant="primary" onClick={() => decide(true)}>
          {t('events.replace_all')}
        </Button>
        <Button onClick={() => decide(false)}>{t('events.replace_others', { count })}</Button>
      </div>
    </Dialog>
  );
  return { answer, question };
}

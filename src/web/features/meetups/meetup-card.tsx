import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { Meetup } from '#contract/meetups/meetups.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { PeopleGrid } from '#web/features/availability/people-grid.tsx';
import { rowsOf } from '#web/features/finder/rows-of.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { RhythmLine } from './rhythm-line.tsx';
import { useMeetupWording } from './wording.ts';

/** The best meetup, with the week that shows why. */
export function MeetupCard({ meetup }: { meetup: Meetup }) {
  const { t } = useTranslation();
  const headlineId = useId();
  const { name, headline, detail, formPath, finderPath } = useMeetupWording(meetup);
  const { proposal, people } = meetup;
  const days = proposal?.dates.map((date, index) => ({
    key: date,
    date: date as PlainDate,
    statuses: proposal.statuses.map((row) => row[index] ?? 'unknown'),
  }));
  return (
    <Card className="max-sm:gap-2 max-sm:p-3.5">
      <div className="flex flex-wrap items-center justify-end gap-2">
        <div className="min-w-0 grow basis-36">
          <h3 id={headlineId} className="wrap-anywhere text-pretty leading-snug lg:text-lg">
            {headline}
          </h3>
          {detail && <p className="text-sm text-subtle first-letter:uppercase">{detail}</p>}
        </div>
        <ButtonLink href={formPath ?? finderPath} describedBy={headlineId}>
          {t(formPath ? 'meetups.propose' : 'meetups.look')}
        </ButtonLink>
      </div>
      {days && (
        <PeopleGrid
          label={t('meetups.grid', { name })}
          columns={days}
          rows={rowsOf(people, days)}
          lit={proposal?.date}
          litLabel={t('meetups.proposed')}
          onChoose={() => navigate(finderPath)}
          isCompact
        />
      )}
      {meetup.isDue && <RhythmLine meetup={meetup} name={name} />}
    </Card>
  );
}

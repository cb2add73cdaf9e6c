import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Meetup } from '#contract/meetups/meetups.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Row } from '#web/ui/row.tsx';
import { RhythmLine } from './rhythm-line.tsx';
import { useMeetupWording } from './wording.ts';

/** A friend's face, or two of a group's. */
function Face({ people: [, first, second] }: Pick<Meetup, 'people'>) {
  if (!first) return null;
  return (
    <span className="relative grid size-12 shrink-0 place-items-center">
      {second ? (
        <>
          <span className="absolute top-0 left-0">
            <PersonAvatar person={first} size="small" />
          </span>
          <span className="absolute right-0 bottom-0 rounded-full ring-(--surface) ring-2">
            <PersonAvatar person={second} size="small" />
          </span>
        </>
      ) : (
        <PersonAvatar person={first} />
      )}
    </span>
  );
}

export function MeetupRow({ meetup }: { meetup: Meetup }) {
  const { t } = useTranslation();
  const headlineId = useId();
  const { name, headline, detail, formPath, finderPath } = useMeetupWording(meetup);
  return (
    <>
      <Row
        leading={<Face people={meetup.people} />}
        title={
          <span id={headlineId} className="wrap-anywhere">
            {headline}
          </span>
        }
        detail={detail}
        href={finderPath}
      >
        {formPath && (
          <ButtonLink href={formPath} describedBy={headlineId}>
            {t('meetups.propose')}
          </ButtonLink>
        )}
      </Row>
      {meetup.isDue && <RhythmLine meetup={meetup} name={name} className="pb-3 pl-15" />}
    </>
  );
}

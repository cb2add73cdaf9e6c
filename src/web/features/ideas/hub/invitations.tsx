import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { daysBetween } from '#core/time/plain-date.ts';
import { dateAt } from '#core/time/zone.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { Faces } from '#web/features/accounts/faces.tsx';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow, useToday } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { useRemoveIdea, useSetInterest } from '../use-idea-actions.ts';
import { useNames } from '../use-names.ts';

type Invitation = Idea & { until: number };

/** The open invitations. Each drops out when it ends by this device's clock, without waiting for the server. */
export function useInvitations(ideas: Idea[]): Invitation[] {
  const now = useNow();
  return ideas
    .flatMap((idea) => (idea.openUntil ? { ...idea, until: Date.parse(idea.openUntil) } : []))
    .filter(({ until }) => until > now);
}

/** An invitation lasts a day at most. An end that is not today says so: "tomorrow at 10:00". */
function useEnd(until: number): string {
  const { t } = useTranslation();
  const formats = useFormats();
  const days = daysBetween(useToday(), dateAt(formats.zone, until));
  const time = formats.time(until);
  return days > 0 ? t('invitations.on_day', { day: formats.inDays(days), time }) : time;
}

function InvitationRow({ invitation }: { invitation: Invitation }) {
  const { t } = useTranslation();
  const namesOf = useNames();
  const setInterest = useSetInterest(invitation);
  const end = useRemoveIdea(invitation);
  const { author, title, place, until, interests, myInterest } = invitation;
  const isMine = useAccount().user.id === author.id;
  const hasJoined = myInterest === 'want';
  const joiners = interests.flatMap(({ person, interest }) =>
    interest === 'want' && person.id !== author.id ? person : [],
  );
  const time = useEnd(until);
  return (
    <Row
      leading={<PersonAvatar person={author} />}
      title={<bdi className="wrap-anywhere">{title}</bdi>}
      detail={
        <span className="wrap-anywhere">
          {namesOf([author])} ·{' '}
          {place ? t('invitations.place_until', { place, time }) : t('invitations.until', { time })}
          {joiners.length > 0 && (
            <span className="mt-1 flex items-center gap-2">
              <Faces people={joiners} size="tiny" limit={3} />
              {t('invitations.coming', { names: namesOf(joiners) })}
            </span>
          )}
        </span>
      }
    >
      {isMine ? (
        <Button isBusy={end.isPending} onClick={() => end.mutate()}>
          {t('invitations.end')}
        </Button>
      ) : (
        <Button onClick={() => setInterest.mutate(hasJoined ? null : 'want')}>
          {t(hasJoined ? 'invitations.leave' : 'invitations.join')}
        </Button>
      )}
    </Row>
  );
}

export function InvitationList({ invitations }: { invitations: Invitation[] }) {
  return (
    <Rows>
      {invitations.map((invitation) => (
        <InvitationRow key={invitation.id} invitation={invitation} />
      ))}
    </Rows>
  );
}

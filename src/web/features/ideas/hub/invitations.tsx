import { useTranslation } from 'react-i18next';
import type { Idea } from '#contract/ideas/ideas.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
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
  const time = useFormats().time(until);
  return (
    <li className="flex flex-wrap items-center justify-end gap-3 rounded-md bg-inset p-3">
      <PersonAvatar person={author} />
      <div className="wrap-anywhere min-w-0 grow basis-40 text-sm">
        <bdi className="font-bold text-base">{title}</bdi>
        <p>{place ? t('invitations.place_until', { place, time }) : t('invitations.until', { time })}</p>
        <p className="text-subtle">{t('invitations.by', { name: namesOf([author]) })}</p>
        {joiners.length > 0 && <p className="text-subtle">{t('invitations.coming', { names: namesOf(joiners) })}</p>}
      </div>
      {isMine ? (
        <Button isBusy={end.isPending} onClick={() => end.mutate()}>
          {t('invitations.end')}
        </Button>
      ) : (
        <Button
          variant={hasJoined ? 'secondary' : 'primary'}
          onClick={() => setInterest.mutate(hasJoined ? null : 'want')}
        >
          {t(hasJoined ? 'invitations.leave' : 'invitations.join')}
        </Button>
      )}
    </li>
  );
}

export function InvitationList({ invitations }: { invitations: Invitation[] }) {
  return (
    <ul className="flex flex-col gap-2 empty:hidden">
      {invitations.map((invitation) => (
        <InvitationRow key={invitation.id} invitation={invitation} />
      ))}
    </ul>
  );
}

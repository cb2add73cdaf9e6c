import { useQuery } from '@tanstack/react-query';
import { Eye, EyeOff, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { ViewAs } from '#contract/availability/view-as.ts';
import { Button } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { FriendLevel } from './level-choice.tsx';
import { friendsQuery } from './queries.ts';
import { useIsBlocked, useUnblock } from './safety/use-blocks.ts';
import { useHiding } from './safety/use-hiding.ts';

function UnblockButton({ person }: { person: Person }) {
  const { t } = useTranslation();
  const unblock = useUnblock(person);
  return (
    <Button icon={Undo2} onClick={() => unblock.mutate()}>
      {t('safety.unblock')}
    </Button>
  );
}

/** Why someone sees what they do, and the way to change it. With a stranger who sees nothing, there is no card. */
export function ViewerSection({ view: { person, level } }: { view: ViewAs }) {
  const { t } = useTranslation();
  const friends = useQuery(friendsQuery).data;
  const friend = friends?.find(({ id }) => id === person.id);
  const isBlocked = useIsBlocked()(person);
  const { isHiding, setHiding } = useHiding(person);
  if (!friends || isHiding === undefined || !(friend || isBlocked || isHiding || level)) return null;
  const asMember = isHiding ? 'hidden_from' : 'member';
  const reason = friend ? 'friend' : isBlocked ? 'blocked' : asMember;

  return (
    <Section className="sm:flex-row sm:items-center sm:justify-between *:last:shrink-0">
      <p className="min-w-0 text-sm">{t(`view_as.as_${reason}`, { name: person.firstName })}</p>
      {friend && <FriendLevel friend={friend} name={friend.firstName} />}
      {reason === 'blocked' && <UnblockButton person={person} />}
      {reason === asMember && (
        <Button icon={isHiding ? Eye : EyeOff} onClick={() => setHiding(!isHiding)}>
          {t(isHiding ? 'hiding.stop' : 'hiding.start')}
        </Button>
      )}
    </Section>
  );
}

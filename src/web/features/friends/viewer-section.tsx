import { useQuery } from '@tanstack/react-query';
import { Ban, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { ViewAs } from '#contract/availability/view-as.ts';
import { Button } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';
import { FriendLevel } from './level-choice.tsx';
import { friendsQuery } from './queries.ts';
import { ConfirmBlock } from './safety/confirm-block.tsx';
import { useIsBlocked, useUnblock } from './safety/use-blocks.ts';

function BlockButton({ person, isBlocked }: { person: Person; isBlocked: boolean }) {
  const { t } = useTranslation();
  const unblock = useUnblock(person);
  return (
    <ConfirmBlock person={person}>
      {(ask) => (
        <Button icon={isBlocked ? Undo2 : Ban} onClick={isBlocked ? () => unblock.mutate() : ask}>
          {t(isBlocked ? 'safety.unblock' : 'safety.block')}
        </Button>
      )}
    </ConfirmBlock>
  );
}

/** Why someone sees what they do, and the way to change it. With a stranger who sees nothing, there is no card. */
export function ViewerSection({ view: { person, level } }: { view: ViewAs }) {
  const { t } = useTranslation();
  const friends = useQuery(friendsQuery).data;
  const friend = friends?.find(({ id }) => id === person.id);
  const isBlocked = useIsBlocked()(person);
  if (!friends || !(friend || isBlocked || level)) return null;
  const reason = friend ? 'friend' : isBlocked ? 'blocked' : 'member';

  return (
    <Section className="sm:flex-row sm:items-center sm:justify-between *:last:shrink-0">
      <p className="min-w-0 text-sm">{t(`view_as.as_${reason}`, { name: person.firstName })}</p>
      {friend ? (
        <FriendLevel friend={friend} name={friend.firstName} />
      ) : (
        <BlockButton person={person} isBlocked={isBlocked} />
      )}
    </Section>
  );
}

import type { PlanParticipant } from '#contract/plans/shapes.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { Avatar, type AvatarSize } from '#web/ui/avatar.tsx';

export function ParticipantAvatar({ one, size = 'small' }: { one: PlanParticipant; size?: AvatarSize }) {
  if (one.person) return <PersonAvatar person={one.person} size={size} />;
  return <Avatar words={[one.name]} seed={one.name} imageUrl={null} size={size} />;
}

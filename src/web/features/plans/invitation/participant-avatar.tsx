import type { PlanParticipant } from '#contract/plans/shapes.ts';
import { PersonAvatar } from '#web/features/accounts/person.tsx';
import { type AvatarSize, NameAvatar } from '#web/ui/avatar.tsx';

export function ParticipantAvatar({ one, size = 'small' }: { one: PlanParticipant; size?: AvatarSize }) {
  if (one.person) return <PersonAvatar person={one.person} size={size} />;
  return <NameAvatar name={one.name} size={size} />;
}

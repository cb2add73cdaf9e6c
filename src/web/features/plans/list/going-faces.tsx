import type { PlanSummary } from '#contract/plans/shapes.ts';
import { MOST_FACES } from '#core/plans/limits.ts';
import { FacePile } from '#web/features/accounts/faces.tsx';
import { type AvatarSize, NameAvatar } from '#web/ui/avatar.tsx';

/** The first few who are going to a plan's next date, and how many more. The text beside it must give the number. */
export function GoingFaces({ plan: { going }, size = 'small' }: { plan: PlanSummary; size?: AvatarSize }) {
  const shown = going.faces.slice(0, going.total > MOST_FACES ? MOST_FACES - 1 : MOST_FACES);
  return (
    <FacePile size={size} more={going.total - shown.length}>
      {shown.map(({ id, name, imageUrl }) => (
        <NameAvatar key={id} name={name} imageUrl={imageUrl} size={size} />
      ))}
    </FacePile>
  );
}

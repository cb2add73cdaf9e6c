import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { GroupInvitation } from '#contract/groups/links.ts';
import { titleBeside } from '#core/plans/covers/emoji.ts';
import { FacePile } from '#web/features/accounts/faces.tsx';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Cover, Emoji } from '#web/ui/cover.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';

const LONG_NAME = 24;

/** All that a group's link shows to anyone who has it. */
export function GroupCover({ invitation }: { invitation: GroupInvitation }) {
  const { t } = useTranslation();
  const { list } = useFormats();
  const { name, emoji, photoUrl, firstNames, size, inviterName } = invitation;
  const faces = firstNames.map((firstName, place) => ({ firstName, seed: `${place}` }));
  const top = <Emoji className={clsx('mx-auto mt-6 mb-2 text-6xl', photoUrl && 'invisible')}>{emoji}</Emoji>;
  return (
    <Cover look={invitation} top={top} className="rounded-lg text-center">
      <DocumentTitle>{name}</DocumentTitle>
      <p className="wrap-anywhere">{t('joining.invites', { name: inviterName })}</p>
      <h1 className={clsx('wrap-anywhere', name.length > LONG_NAME ? 'text-2xl/7' : 'text-[2rem]/9')}>
        <bdi>{photoUrl ? name : titleBeside({ title: name, emoji })}</bdi>
      </h1>
      {/* The names are small, and the foot of a drawing is busy, so they get a ground of their own. */}
      <div className="mx-auto mt-3 flex w-fit items-center gap-2 rounded-lg bg-card/90 py-1.5 pr-3.5 pl-1.5 text-foreground">
        <FacePile>
          {faces.map(({ firstName, seed }) => (
            <Avatar key={seed} words={[firstName]} seed={seed} imageUrl={null} size="small" />
          ))}
        </FacePile>
        <p className="wrap-anywhere min-w-0 text-left text-sm/4">
          <span className="block font-semibold">{t('groups.size', { count: size })}</span>{' '}
          {size > firstNames.length ? `${firstNames.join(', ')}…` : list(firstNames)}
        </p>
      </div>
    </Cover>
  );
}

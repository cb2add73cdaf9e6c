import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { CoverActions } from '#web/features/calendars/source-notices.tsx';
import { useIsCovered } from '#web/features/calendars/use-sources.ts';
import { friendsQuery, invitesQuery } from '#web/features/friends/queries.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';

/** The steps that a newcomer must still take before the app can find a time to meet. */
export function FirstSteps() {
  const { t } = useTranslation();
  const isCovered = useIsCovered();
  const friends = useQuery(friendsQuery).data;
  // Someone with a waiting invite sees no steps here, because their next step is to answer it.
  const isInvited = Boolean(useQuery(invitesQuery).data?.length);
  if (isInvited || isCovered === undefined || !friends || (isCovered && friends.length > 0)) return null;
  const steps = [
    { name: 'calendar', isDone: isCovered, action: <CoverActions /> },
    {
      name: 'friends',
      isDone: friends.length > 0,
      action: <ButtonLink href="/friends">{t('friends.find')}</ButtonLink>,
    },
  ] as const;
  return (
    <Section title={t('home.first_steps')}>
      <ol className="flex flex-col gap-5">
        {steps.map(({ name, isDone, action }, index) => (
          <li key={name} className="flex gap-3">
            <span
              className={`grid size-8 shrink-0 place-items-center rounded-full font-bold text-sm ${isDone ? 'tone-green' : 'bg-accent'}`}
            >
              {isDone ? <Check role="img" aria-label={t('home.done')} className="size-4" /> : index + 1}
            </span>
            <div className="pt-1">
              <p className="font-semibold">{t(`home.${name}_step`)}</p>
              {!isDone && <p className="mt-0.5 mb-3 text-sm text-subtle">{t(`home.${name}_step_hint`)}</p>}
              {!isDone && action}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

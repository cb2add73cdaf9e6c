import { useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import type { GroupInvitation } from '#contract/groups/links.ts';
import { groupsQuery, pathOfGroup } from '#web/features/groups/queries.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { Skeleton } from '#web/ui/loading.tsx';

export function DeadLink() {
  const { t } = useTranslation();
  return (
    <div className="mx-auto max-w-md">
      <DeadEnd pageTitle={t('joining.title')} icon={Link2Off} title={t('joining.dead')} hint={t('joining.dead_hint')}>
        <ButtonLink href="/">{t('nav.home')}</ButtonLink>
      </DeadEnd>
    </div>
  );
}

/**
 * The link died after this page had shown its invitation, and the person may have got in just before: their reply was
 * lost, or an organiser let them in and then closed the link. An invitation gives an outsider no id, so the group is
 * known by its name and its look.
 */
export function LinkThatDied({ invitation: { name, emoji, cover } }: { invitation: GroupInvitation }) {
  const { data, isFetchedAfterMount } = useQuery({ ...groupsQuery, refetchOnMount: 'always' });
  if (!isFetchedAfterMount) return <Skeleton className="mx-auto h-96 max-w-md" />;
  const group = data?.find((mine) => mine.name === name && mine.look?.emoji === emoji && mine.look.cover === cover);
  return group ? <Redirect to={pathOfGroup(group.id)} replace /> : <DeadLink />;
}

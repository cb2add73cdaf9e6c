import { useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { GroupInvitation } from '#contract/groups/links.ts';
import { hasStatus, isNotFound } from '#web/lib/api/error.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { DeadEnd } from '#web/ui/dead-end.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { MAIN_ACTION, TAKES_THE_TOP } from '#web/ui/page.tsx';
import { GroupCover } from '../joining/group-cover.tsx';
import { JoinPanel } from '../joining/join-panel.tsx';
import { NewcomerForm } from '../joining/newcomer-form.tsx';
import { invitationQuery } from '../joining/queries.ts';

function ForVisitor({ token, invitation: { isFull, needsApproval } }: { token: string; invitation: GroupInvitation }) {
  const { t } = useTranslation();
  if (isFull) return <Notice tone="warning">{t('joining.full')}</Notice>;
  return (
    <>
      {needsApproval && <p className="text-center text-sm text-subtle">{t('joining.needs_approval')}</p>}
      <NewcomerForm token={token} needsApproval={needsApproval} />
    </>
  );
}

export default function JoinPage({ isSignedIn = false }: { isSignedIn?: boolean }) {
  const { t } = useTranslation();
  const { token = '' } = useParams();
  const query = useQuery(invitationQuery(token));
  const Panel = isSignedIn ? JoinPanel : ForVisitor;
  if (isNotFound(query.error) || hasStatus(query.error, 400)) {
    return (
      <div className="mx-auto max-w-md">
        <DeadEnd pageTitle={t('joining.title')} icon={Link2Off} title={t('joining.dead')} hint={t('joining.dead_hint')}>
          <ButtonLink href="/">{t('nav.home')}</ButtonLink>
        </DeadEnd>
      </div>
    );
  }
  return (
    <div {...TAKES_THE_TOP} {...MAIN_ACTION} className="mx-auto flex max-w-md flex-col gap-4">
      <Loaded query={query} placeholder={<Skeleton className="h-96" />}>
        {(invitation) => (
          <>
            <GroupCover invitation={invitation} />
            <Panel key={token} token={token} invitation={invitation} />
          </>
        )}
      </Loaded>
    </div>
  );
}

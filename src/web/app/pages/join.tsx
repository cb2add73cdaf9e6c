import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import type { GroupInvitation } from '#contract/groups/links.ts';
import { hasStatus, isNotFound } from '#web/lib/api/error.ts';
import { Loaded } from '#web/ui/loaded.tsx';
import { Skeleton } from '#web/ui/loading.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { MAIN_ACTION, TAKES_THE_TOP } from '#web/ui/page.tsx';
import { DeadLink, LinkThatDied } from '../joining/dead-link.tsx';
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
  const { token = '' } = useParams();
  const query = useQuery(invitationQuery(token));
  const Panel = isSignedIn ? JoinPanel : ForVisitor;
  if (isNotFound(query.error) || hasStatus(query.error, 400))
    return isSignedIn && query.data ? <LinkThatDied invitation={query.data} /> : <DeadLink />;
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

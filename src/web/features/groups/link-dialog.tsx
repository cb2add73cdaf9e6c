import { Link2, Link2Off, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import { MAX_GROUP_MEMBERS } from '#contract/limits.ts';
import { fingerprint } from '#core/text/fingerprint.ts';
import { Faces } from '#web/features/accounts/faces.tsx';
import { ShareWays } from '#web/features/friends/invite-ways.tsx';
import { QrCode } from '#web/features/friends/qr-code.tsx';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { Button } from '#web/ui/button.tsx';
import { ConfirmButton, Question } from '#web/ui/confirm.tsx';
import { CoverPicture } from '#web/ui/cover.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { JoinRequests } from './join-requests.tsx';
import { conversationQuery } from './queries.ts';

type Props = { group: ConversationWithMembers };
type LinkChange = NonNullable<Body<'PUT /api/groups/:id/link'>>;

/** Without this, a change from a page that is out of date would open a link that another organiser has closed. */
const WHILE_OPEN = { hasOpenLink: [fingerprint(true)] };

function useLinkChange(id: string, onDone?: () => void) {
  return useAction({
    run: (body: LinkChange) => send('PUT /api/groups/:id/link', { params: { id }, body }),
    subject: ['group link', id],
    preview: ({ needsApproval }) =>
      needsApproval === undefined ? [] : [patch(conversationQuery(id), (group) => ({ ...group, needsApproval }))],
    onSuccess(link) {
      patch(conversationQuery(id), (group) => ({ ...group, link, hasOpenLink: true }));
      onDone?.();
    },
  });
}

function ApprovalSwitch({ checked, onChange }: { checked: boolean; onChange: (checked: boolean) => void }) {
  const { t } = useTranslation();
  return <Switch label={t('group_link.approval')} hint={t('group_link.approval_hint')} {...{ checked, onChange }} />;
}

function Opening({ group }: Props) {
  const { t } = useTranslation();
  const [needsApproval, setApproval] = useState(group.needsApproval);
  const open = useLinkChange(group.id);
  return (
    <>
      <ApprovalSwitch checked={needsApproval} onChange={setApproval} />
      <Button variant="primary" icon={Link2} isBusy={open.isPending} onClick={() => open.mutate({ needsApproval })}>
        {t('group_link.open')}
      </Button>
    </>
  );
}

function Controls({ group: { id, needsApproval, waiting }, token }: Props & { token: string }) {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  const change = useLinkChange(id);
  const reset = useLinkChange(id, () => toast({ title: t('group_link.reset_done') }));
  const close = useAction({
    run: () => send('DELETE /api/groups/:id/link', { params: { id } }),
    subject: ['group link', id],
  });
  const count = waiting.length;
  const setApproval = (isOn: boolean) => change.mutate({ needsApproval: isOn, seen: WHILE_OPEN });
  const refusal = count > 0 && <Notice>{t('group_link.waiting_refused', { count })}</Notice>;
  return (
    <div className="flex flex-col gap-2">
      <ApprovalSwitch
        checked={needsApproval}
        onChange={(isOn) => (isOn || count === 0 ? setApproval(isOn) : setAsking(true))}
      />
      {isAsking && (
        <Question
          title={t('group_link.drop_title')}
          description={t('group_link.drop_hint', { count })}
          action={t('group_link.accept')}
          variant="primary"
          onConfirm={() => setApproval(false)}
          onClose={() => setAsking(false)}
        />
      )}
      <div className="-mb-2 flex flex-wrap gap-x-2 *:grow">
        <ConfirmButton
          title={t('group_link.reset_title')}
          description={t('group_link.reset_hint')}
          detail={refusal}
          action={t('group_link.reset')}
          onConfirm={() => reset.mutate({ resets: token, seen: WHILE_OPEN })}
          button={{ variant: 'quiet', icon: RotateCcw, isBusy: reset.isPending }}
        />
        <ConfirmButton
          title={t('group_link.close_title')}
          description={t('group_link.close_hint')}
          detail={refusal}
          action={t('group_link.close')}
          onConfirm={() => close.mutate()}
          button={{ variant: 'quiet', icon: Link2Off, isBusy: close.isPending }}
        />
      </div>
    </div>
  );
}

/** The code to hold out across a table. The faces under it show people coming in as they scan it. */
function Poster({ group: { look, members, memberCount }, url }: Props & { url: string }) {
  const { t } = useTranslation();
  return (
    <div className="relative isolate flex shrink-0 flex-col items-center gap-3 rounded-lg p-4">
      {look && <CoverPicture look={look} />}
      <QrCode url={url} label={t('group_link.qr')} />
      <p role="status" className="flex items-center gap-2 rounded-full bg-card py-1 pr-3 pl-1.5 font-semibold text-sm">
        <Faces people={members.slice(-4)} size="tiny" />
        {t('groups.size', { count: memberCount })}
      </p>
    </div>
  );
}

export default function LinkDialog({ group, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  const { link, isOrganiser } = group;
  const name = group.name ?? '';
  const whileOpen = group.needsApproval ? 'guarded_hint' : 'open_hint';
  const whileClosed = isOrganiser ? 'opening_hint' : 'closed_hint';
  return (
    <Dialog
      title={t('group_link.title', { name })}
      description={t(`group_link.${link ? whileOpen : whileClosed}`)}
      onClose={onClose}
    >
      {!link && isOrganiser && <Opening group={group} />}
      {link && (
        <>
          {group.memberCount >= MAX_GROUP_MEMBERS && <Notice>{t('group_link.full')}</Notice>}
          <Poster group={group} url={link.url} />
          <ShareWays
            url={link.url}
            label={t('group_link.link')}
            subject={name}
            text={t('group_link.message', { name })}
          />
          <JoinRequests group={group} />
          {isOrganiser && <Controls group={group} token={link.token} />}
        </>
      )}
    </Dialog>
  );
}

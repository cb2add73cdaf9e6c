import { Link2, LogOut, ShieldOff, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import type { ConversationWithMembers } from '#contract/chat/conversations.ts';
import { useAccount } from '#web/features/accounts/account.tsx';
import { LevelChoice } from '#web/features/friends/level-choice.tsx';
import { patch } from '#web/lib/api/cache.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { ConfirmButton } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { Section } from '#web/ui/section.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { GroupMembers } from './group-members.tsx';
import { JoinRequests } from './join-requests.tsx';
import { LinkDialog } from './link-prompts.tsx';
import { useSetRole } from './member-row.tsx';
import { OpenLinkLine } from './open-link-line.tsx';
import { conversationQuery } from './queries.ts';
import { useMyChoices } from './use-my-choices.ts';

interface GroupProps {
  group: ConversationWithMembers;
}

function RenameForm({ group }: GroupProps) {
  const { t } = useTranslation();
  const { draft, bind, submit, conflict, isEdited } = useEdit({ name: group.name ?? '' });
  const rename = useAction({
    run: (body: Body<'PUT /api/groups/:id'>) => send('PUT /api/groups/:id', { params: { id: group.id }, body }),
    onSuccess: (_, { name }) => patch(conversationQuery(group.id), (shown) => ({ ...shown, name: name.trim() })),
    failure: false,
  });
  const save = () => isEdited() && rename.mutate({ ...draft, ...submit() });
  return (
    <Form onSubmit={save} error={rename.error} fields={['name']} conflict={conflict}>
      <TextField label={t('groups.name')} {...bind('name', rename.error)} />
      {isEdited() && <SubmitButton isBusy={rename.isPending}>{t('groups.rename')}</SubmitButton>}
    </Form>
  );
}

function WayOut({ group: { id, name }, way }: GroupProps & { way: 'leave' | 'delete' }) {
  const { t } = useTranslation();
  const userId = useAccount().user.id;
  const go = useAction({
    run: () =>
      way === 'leave'
        ? send('DELETE /api/groups/:id/members/:userId', { params: { id, userId } })
        : send('DELETE /api/groups/:id', { params: { id } }),
    succeedsIfGone: true,
    onSuccess: () => navigate('/messages', { replace: true }),
    failure: way === 'delete' ? t('groups.delete_failed') : undefined,
  });
  return (
    <ConfirmButton
      title={t(`groups.${way}_title`, { name: name ?? '' })}
      description={t(`groups.${way}_hint`)}
      action={t(`groups.${way}`)}
      onConfirm={() => go.mutate()}
      button={{ variant: 'quiet', icon: way === 'leave' ? LogOut : Trash2, isBusy: go.isPending }}
    />
  );
}

function StepDown({ group }: GroupProps) {
  const { t } = useTranslation();
  const setRole = useSetRole(group.id, useAccount().user.id);
  return (
    <ConfirmButton
      title={t('group_link.step_down_title')}
      description={t('group_link.step_down_hint')}
      action={t('group_link.step_down')}
      onConfirm={() => setRole(false)}
      button={{ variant: 'quiet', icon: ShieldOff }}
    />
  );
}

function LinkRow({ group }: GroupProps) {
  const { t } = useTranslation();
  if (!group.hasOpenLink && !group.isOrganiser) return null;
  const whileOpen = group.needsApproval ? 'guarded' : 'open';
  return (
    <div className="-my-2">
      <DialogRow
        leading={<IconTile icon={Link2} tint={4} />}
        title={t('group_link.row')}
        detail={t(`group_link.row_${group.hasOpenLink ? whileOpen : 'closed'}`)}
        dialog={(close) => <LinkDialog group={group} onClose={close} />}
      />
    </div>
  );
}

interface GroupDialogProps extends GroupProps {
  /** The group's picture, with the way to change it. */
  picture: ReactNode;
  /** What later features say about the group, such as its week. */
  children?: ReactNode;
  onClose: () => void;
}

export function GroupDialog({ group, picture, children, onClose }: GroupDialogProps) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const choose = useMyChoices(group.id);
  return (
    <Dialog
      above={picture}
      title={group.name ?? t('groups.details')}
      description={t('groups.size', { count: group.memberCount })}
      onClose={onClose}
    >
      <LinkRow group={group} />
      <JoinRequests group={group} />
      {children}
      <div>
        <LevelChoice
          label={t('groups.sharing')}
          showsLabel
          value={group.sharing}
          onChange={(sharing) => choose({ sharing })}
        />
        <p className="mt-1.5 text-sm text-subtle">{t('groups.sharing_hint')}</p>
        <OpenLinkLine group={group} />
      </div>
      <GroupMembers group={group} />
      <Section title={t('groups.settings')}>
        <Switch
          label={t('chat.mute')}
          hint={t(group.mutesMentions ? 'groups.mute_hint' : 'groups.mute_hint_mentions')}
          checked={group.isMuted}
          onChange={(isMuted) => choose({ isMuted })}
        />
        {group.isMuted && (
          <Switch
            label={t('groups.mention_alerts')}
            checked={!group.mutesMentions}
            onChange={(isOn) => choose({ mutesMentions: !isOn })}
          />
        )}
        <RenameForm group={group} />
        <div className="flex flex-wrap gap-x-2 *:grow">
          {group.isOrganiser && group.creatorId !== user.id && <StepDown group={group} />}
          <WayOut group={group} way="leave" />
          {group.creatorId === user.id && <WayOut group={group} way="delete" />}
        </div>
      </Section>
    </Dialog>
  );
}

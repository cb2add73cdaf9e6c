import { Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import { CrowdList } from '#web/features/accounts/crowd.tsx';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import { send } from '#web/lib/api/client.ts';
import { messageOf } from '#web/lib/api/error.ts';
import { shortList } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { useAllParticipants } from '../all-participants.tsx';
import { usePlanAction } from '../calls.ts';
import { hostsIn } from '../hosts.ts';

/** "You’re hosting", or "Hosted by Ana and Ben". */
export function useByline(plan: Plan): string {
  const { t } = useTranslation();
  const formats = useFormats();
  const hosts = hostsIn(plan);
  if (hosts.length <= 1) return plan.isHost ? t('events.hosted_by_me') : t('events.hosted_by', { name: plan.hostName });
  const others = hosts.flatMap(({ name, isMe }) => (isMe ? [] : name));
  return t('events.hosted_by', { name: shortList(formats, plan.isHost ? [t('co_hosts.you'), ...others] : others) });
}

export function useSetRole({ id }: Plan, participantId: string) {
  return usePlanAction(id, (isCoHost: boolean, query) =>
    send('PUT /api/events/:id/people/:participantId', { params: { id, participantId }, query, body: { isCoHost } }),
  );
}

type Member = Person & { place: PlanParticipant };

function MemberRow({ plan, member }: { plan: Plan; member: Member }) {
  const { t } = useTranslation();
  const { id, status } = member.place;
  const setRole = useSetRole(plan, id);
  // The plan on screen is the first to show a change. A crowd's whole list is read again only afterwards.
  const isCoHost = hostsIn(plan).some((one) => one.id === id);
  const answer = plan.state === 'confirmed' ? t(`events.standings.${status}`) : undefined;
  return (
    <div className="wrap-anywhere grid grid-cols-[auto_minmax(0,1fr)] items-center gap-3 py-1.5">
      <PersonAvatar person={member} />
      <Switch
        label={fullName(member)}
        hint={answer}
        checked={setRole.isPending ? setRole.variables === true : isCoHost}
        onChange={(isOn) => setRole.mutate(isOn)}
      />
    </div>
  );
}

export function CoHostsDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const { participants, error } = useAllParticipants(plan);
  // The co-hosts lead the list. That is settled on opening, so that no row moves from under a finger.
  const [firstIds] = useState(() => hostsIn(plan).map(({ id }) => id));
  const isFirst = ({ place }: Member) => Number(firstIds.includes(place.id));
  const members = participants
    .flatMap((place) => (place.person && !place.isHost ? { ...place.person, place } : []))
    .sort((a, b) => isFirst(b) - isFirst(a) || fullName(a).localeCompare(fullName(b)));
  return (
    <Dialog title={t('co_hosts.title')} description={t('co_hosts.hint')} onClose={onClose}>
      {members.length === 0 ? (
        <Notice>{t('co_hosts.nobody')}</Notice>
      ) : (
        <CrowdList people={members}>{(member) => <MemberRow key={member.id} plan={plan} member={member} />}</CrowdList>
      )}
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
    </Dialog>
  );
}

/** It stands under the list of participants, where the host is already thinking of who does what. */
export function CoHostsButton({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  if (!plan.isOwner || plan.replies.asked === 1) return null;
  return (
    <DialogButton icon={Users} dialog={(close) => <CoHostsDialog plan={plan} onClose={close} />}>
      {t(hostsIn(plan).length > 1 ? 'co_hosts.title' : 'co_hosts.first')}
    </DialogButton>
  );
}

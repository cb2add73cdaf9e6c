import { useQuery } from '@tanstack/react-query';
import { KeyRound, Merge, UserMinus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { ShareWays } from '#web/features/friends/invite-ways.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { useAllParticipants } from '../all-participants.tsx';
import { ConfirmRemoval } from '../detail/manage-people.tsx';
import { isOff } from '../standing.ts';
import { describeWhen } from '../when.ts';
import { AnswerForm } from './answer-form.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { useVotes } from './use-votes.ts';

interface SheetProps {
  plan: Plan;
  /** The date of a series that is shown. */
  date?: string;
  onClose: () => void;
}

/** Says that the others will know who answered, and in a series, for which dates. */
function useAnswerHint({ plan, date }: SheetProps): string {
  const { t } = useTranslation();
  const formats = useFormats();
  const chosen = plan.occurrences.find((one) => one.date === date);
  const dates = chosen
    ? t('guest_list.for_date', { day: describeWhen(chosen, plan.timeZone, formats).day })
    : t('guest_list.for_all_dates');
  return `${plan.isRecurring ? dates : ''} ${t('guest_list.answer_hint')}`.trim();
}

export function NewGuestSheet(props: SheetProps) {
  const { t } = useTranslation();
  return (
    <Dialog title={t('guest_list.add')} description={useAnswerHint(props)} onClose={props.onClose}>
      <AnswerForm plan={props.plan} date={props.date} onSaved={props.onClose} />
    </Dialog>
  );
}

function Choices({ guest, onMerge, ...props }: SheetProps & { guest: PlanParticipant; onMerge: () => void }) {
  const { plan, date, onClose } = props;
  const { t } = useTranslation();
  const hint = useAnswerHint(props);
  const canAnswer = !isOff(plan, useNow(), date);
  const { votesOf } = useVotes(plan);
  const hasLinks = useQuery(instanceQuery).data?.hasGuestLinks;
  const link = useAction({
    subject: ['plan', plan.id],
    run: () =>
      send('PUT /api/events/:id/guests/:participantId/link', { params: { id: plan.id, participantId: guest.id } }),
  });
  const words = { name: guest.name, title: plan.title };
  if (link.data)
    return (
      <Dialog
        key="link"
        title={t('guests.link_of', words)}
        description={t('guest_list.link_warning', words)}
        onClose={onClose}
      >
        <ShareWays
          url={link.data.url}
          label={t('guests.personal_link')}
          subject={plan.title}
          text={t('guest_list.link_text', words)}
        />
      </Dialog>
    );
  return (
    <Dialog title={guest.name} description={canAnswer ? hint : undefined} onClose={onClose}>
      {canAnswer && <AnswerForm plan={plan} date={date} guest={guest} votes={votesOf(guest.id)} onSaved={onClose} />}
      <Rows>
        {hasLinks && (
          <Row
            key="link"
            leading={<IconTile icon={KeyRound} tint={1} />}
            title={t('guest_list.link')}
            detail={t('guest_list.link_hint')}
            onClick={() => link.mutate()}
          />
        )}
        <Row
          key="merge"
          leading={<IconTile icon={Merge} tint={2} />}
          title={t('guest_list.merge_with')}
          detail={t('guest_list.merge_with_hint')}
          onClick={onMerge}
        />
        <ConfirmRemoval key="remove" plan={plan} one={guest}>
          {(ask) => (
            <Row leading={<IconTile icon={UserMinus} />} title={t('events.remove_named', words)} onClick={ask} />
          )}
        </ConfirmRemoval>
      </Rows>
    </Dialog>
  );
}

/** All that the host can do for one guest. It closes by itself once that guest has left the plan. */
export function GuestSheet({ id, startsMerging, ...props }: SheetProps & { id: string; startsMerging?: boolean }) {
  const [isMerging, setMerging] = useState(startsMerging);
  const { participants } = useAllParticipants(props.plan, true, props.date);
  const guest = participants.find((one) => one.id === id && one.isGuest);
  if (!guest) return null;
  if (isMerging) return <MergeDialog {...props} guest={guest} people={participants} />;
  return <Choices {...props} guest={guest} onMerge={() => setMerging(true)} />;
}

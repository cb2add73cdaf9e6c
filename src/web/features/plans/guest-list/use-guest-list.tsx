import { Ellipsis, PenLine, UserMinus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan, PlanParticipant } from '#contract/plans/shapes.ts';
import { storage } from '#web/lib/storage.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useAllParticipants } from '../all-participants.tsx';
import { CoHostsButton } from '../detail/co-hosts.tsx';
import { ConfirmRemoval } from '../detail/manage-people.tsx';
import { countOf, isOff } from '../standing.ts';
import { GuestSheet, NewGuestSheet } from './guest-sheet.tsx';
import { namesakeOf } from './merge-dialog.tsx';

/** In a larger plan, reading everyone after each change would cost too much, and namesakes are to be expected. */
const MOST_COMPARED = 50;

const MOST_REMEMBERED = 100;

/** This device remembers the participants of whom the host has said that they only share a name. */
function useNamesakes() {
  const [distinctIds, setDistinctIds] = useState(() => storage.get('namesakes')?.split(',') ?? []);
  function tellApart(people: PlanParticipant[]): void {
    const ids = [...distinctIds, ...people.map(({ id }) => id)].slice(-MOST_REMEMBERED);
    storage.set('namesakes', ids.join());
    setDistinctIds(ids);
  }
  return { distinctIds, tellApart };
}

/**
 * What a host gets in the list of participants: a button on each row, and more under the list. A guest's `sheet` must be
 * drawn outside the list, because their row moves when their answer changes.
 */
export function useGuestList(plan: Plan, date?: string) {
  const { t } = useTranslation();
  const [open, setOpen] = useState<{ id: string; startsMerging?: boolean }>();
  const canAnswer = !isOff(plan, useNow(), date);
  const comparesAll = plan.isHost && plan.hasGuests && countOf(plan) <= MOST_COMPARED;
  const { participants } = useAllParticipants(plan, comparesAll, date);
  const { distinctIds, tellApart } = useNamesakes();
  const double = participants.find(
    (one) => one.isGuest && !distinctIds.includes(one.id) && namesakeOf(one, participants),
  );
  function actionFor(one: PlanParticipant) {
    const { id, name } = one;
    if (one.isMe || one.isHost || (one.isCoHost && !plan.isOwner)) return null;
    if (one.isGuest)
      return <IconButton icon={Ellipsis} label={t('guest_list.manage', { name })} onClick={() => setOpen({ id })} />;
    return (
      <ConfirmRemoval plan={plan} one={one}>
        {(ask) => <IconButton icon={UserMinus} label={t('events.remove_named', { name })} onClick={ask} />}
      </ConfirmRemoval>
    );
  }
  const listActions = (
    <>
      {double && (
        <Notice
          action={
            <div className="flex flex-wrap gap-2">
              <Button onClick={() => setOpen({ id: double.id, startsMerging: true })}>
                {t('guest_list.merge_them')}
              </Button>
              <Button
                variant="quiet"
                onClick={() => tellApart(participants.filter((one) => one === double || namesakeOf(one, [double])))}
              >
                {t('guest_list.two_people')}
              </Button>
            </div>
          }
        >
          {t('guest_list.twice', { name: double.name })}
        </Notice>
      )}
      {canAnswer && (
        <DialogButton icon={PenLine} dialog={(close) => <NewGuestSheet plan={plan} date={date} onClose={close} />}>
          {t('guest_list.add')}
        </DialogButton>
      )}
      <CoHostsButton plan={plan} />
    </>
  );
  const sheet = open && (
    <GuestSheet key={open.id} {...open} plan={plan} date={date} onClose={() => setOpen(undefined)} />
  );
  return { actionFor, listActions, sheet };
}

import { useQuery } from '@tanstack/react-query';
import { Check, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { fold } from '#core/text/fold.ts';
import { CROWD_SIZE } from '#web/features/accounts/crowd.tsx';
import { NameAvatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { COVERED_LABEL, COVERING_INPUT } from '#web/ui/choice.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { usePlanCalls } from '../calls.ts';
import { ParticipantAvatar } from '../invitation/participant-avatar.tsx';
import { meIn } from '../standing.ts';

interface FilterProps {
  plan: Plan;
  /** Participants' ids. With none, everyone counts. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

function People({ plan, chosen, onChange }: FilterProps) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  // Those who were chosen before come first. The order then stays, so that no row moves under a finger.
  const [leading] = useState(chosen);
  const me = plan.hasVoted ? meIn(plan) : undefined;
  const people = [
    ...(me ? [{ id: me.id, name: t('polls.you'), face: <ParticipantAvatar one={me} /> }] : []),
    ...plan.voters.map(({ id, name, imageUrl }) => ({
      id,
      name,
      face: <NameAvatar name={name} imageUrl={imageUrl} size="small" />,
    })),
  ];
  const matches = people
    .filter(({ name }) => fold(name).includes(fold(text.trim())))
    .sort((a, b) => Number(leading.includes(b.id)) - Number(leading.includes(a.id)));
  const toggle = (id: string) => onChange(chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id]);
  return (
    <>
      {people.length > CROWD_SIZE && (
        <SearchField
          label={t('grid.search')}
          hint={matches.length === 0 && t('grid.no_match')}
          value={text}
          onChange={setText}
        />
      )}
      <Folded items={matches} limit={CROWD_SIZE}>
        {(shown) => (
          <div>
            {shown.map(({ id, name, face }) => (
              <label key={id} className={`${COVERED_LABEL} group flex min-h-11 items-center gap-3 rounded-sm`}>
                <span aria-hidden="true">{face}</span>
                <bdi className="wrap-anywhere min-w-0 grow text-left font-semibold">{name}</bdi>
                <span className="grid size-6 shrink-0 place-items-center rounded-sm border border-subtle text-on-primary group-has-checked:border-primary group-has-checked:bg-primary">
                  {chosen.includes(id) && <Check className="size-4" strokeWidth={3} />}
                </span>
                <input
                  type="checkbox"
                  checked={chosen.includes(id)}
                  onChange={() => toggle(id)}
                  className={COVERING_INPUT}
                />
              </label>
            ))}
          </div>
        )}
      </Folded>
    </>
  );
}

function FilterDialog({ onClose, ...filter }: FilterProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const everyone = useQuery(usePlanCalls(filter.plan).read({ grid: 'all' }));
  return (
    <Dialog title={t('grid.filter_title')} description={t('grid.filter_hint')} onClose={onClose}>
      <Loaded query={everyone}>{(plan) => <People {...filter} plan={plan} />}</Loaded>
      <div className="sticky -bottom-5 -my-3 grid grid-cols-2 gap-2 bg-card py-3 sm:-bottom-7">
        <Button
          onClick={() => {
            filter.onChange([]);
            onClose();
          }}
        >
          {t('grid.everyone')}
        </Button>
        <Button variant="primary" onClick={onClose}>
          {t('grid.done')}
        </Button>
      </div>
    </Dialog>
  );
}

export function PeopleFilter(filter: FilterProps) {
  const { t } = useTranslation();
  const count = filter.chosen.length;
  return (
    <DialogButton
      icon={Users}
      aria-haspopup="dialog"
      className={count > 0 ? 'shrink-0 inset-ring-2 inset-ring-primary' : 'shrink-0'}
      dialog={(close) => <FilterDialog {...filter} onClose={close} />}
    >
      {count > 0 ? t('grid.only', { count }) : t('grid.everyone')}
    </DialogButton>
  );
}

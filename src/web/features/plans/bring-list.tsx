import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';

interface BringListProps {
  plan: Plan;
  onClaim: (itemId: string, isClaimed: boolean) => void;
  onRemove?: (itemId: string) => void;
  /** The field is emptied once this resolves, and shows the error if it rejects. */
  onAdd?: (name: string) => Promise<unknown>;
}

function AddItem({ onAdd }: Required<Pick<BringListProps, 'onAdd'>>) {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  async function add() {
    setState({ isBusy: true });
    try {
      await onAdd(name);
      setName((typed) => (typed === name ? '' : typed));
      setState({});
    } catch (error) {
      setState({ error });
    }
  }
  return (
    <Form onSubmit={add} error={state.error} fields={['name']}>
      <TextField
        label={t('events.new_item')}
        value={name}
        onChange={setName}
        error={fieldErrorsOf(state.error).name}
        trailing={<IconButton type="submit" icon={Plus} label={t('events.add_item')} disabled={state.isBusy} />}
      />
    </Form>
  );
}

export function BringList({ plan, onClaim, onRemove, onAdd }: BringListProps) {
  const { t } = useTranslation();
  return (
    <>
      <ul className="flex flex-col gap-2 empty:hidden">
        {plan.items.map(({ id, name, claimedBy }) => {
          const bringer = plan.people.find((one) => one.id === claimedBy);
          const isOpenToMe = !bringer || bringer.isMe;
          return (
            <li key={id} className="flex min-h-11 flex-wrap items-center justify-end gap-1">
              <span className="wrap-anywhere min-w-0 grow basis-32">
                <bdi className="font-semibold">{name}</bdi>
                {bringer && (
                  <span className="block text-sm text-subtle">
                    {bringer.isMe ? t('events.brought_by_me') : t('events.brought_by', { name: bringer.name })}
                  </span>
                )}
              </span>
              {isOpenToMe && (
                <Button className="shrink-0" onClick={() => onClaim(id, !bringer)}>
                  {t(bringer ? 'events.unclaim' : 'events.claim')}
                </Button>
              )}
              {onRemove && (isOpenToMe || plan.isHost) && (
                <IconButton icon={Trash2} label={t('events.remove_named', { name })} onClick={() => onRemove(id)} />
              )}
            </li>
          );
        })}
      </ul>
      {onAdd && <AddItem onAdd={onAdd} />}
    </>
  );
}

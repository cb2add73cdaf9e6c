import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Section } from '#web/ui/section.tsx';
import { usePlanAction, usePlanCalls } from './calls.ts';

function AddItem({ plan: { id } }: { plan: Plan }) {
  const { t } = useTranslation();
  const [name, setName] = useState('');
  // An item whose reply was lost shows in the list, so another name is another item.
  const { stamp, renew } = useClientId<{ name: string }>((last, next) => last.name === next.name);
  const add = usePlanAction(
    id,
    (body: { name: string; clientId: string }, query) =>
      send('POST /api/events/:id/items', { params: { id }, query, body }),
    { failure: false, onSuccess: renew },
  );
  // The field is left alone if the next item is already being typed.
  const onSuccess = () => setName((typed) => (typed === name ? '' : typed));
  return (
    <Form onSubmit={() => add.mutate(stamp({ name }), { onSuccess })} error={add.error} fields={['name']}>
      <TextField
        label={t('events.new_item')}
        value={name}
        onChange={setName}
        error={fieldErrorsOf(add.error).name}
        trailing={<IconButton type="submit" icon={Plus} label={t('events.add_item')} disabled={add.isPending} />}
      />
    </Form>
  );
}

/** The things to bring. A guest may claim them, and a member may also add and remove them. */
export function BringSection({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const calls = usePlanCalls(plan);
  const claim = usePlanAction(plan.id, ({ id, claimedBy }: Plan['items'][number]) =>
    calls.claim(id, claimedBy === null),
  );
  const remove = usePlanAction(plan.id, (itemId: string, query) =>
    send('DELETE /api/events/:id/items/:itemId', { params: { id: plan.id, itemId }, query }),
  );
  return (
    <Section title={t('events.bring')}>
      <ul className="flex flex-col gap-2 empty:hidden">
        {plan.items.map((item) => {
          const { id, name, claimedBy } = item;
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
                <Button className="shrink-0" onClick={() => claim.mutate(item)}>
                  {t(bringer ? 'events.unclaim' : 'events.claim')}
                </Button>
              )}
              {!calls.isGuest && (isOpenToMe || plan.isHost) && (
                <IconButton
                  icon={Trash2}
                  label={t('events.remove_named', { name })}
                  onClick={() => remove.mutate(id)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {!calls.isGuest && <AddItem plan={plan} />}
    </Section>
  );
}

import clsx from 'clsx';
import { Check, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { fieldErrorsOf } from '#web/lib/api/error.ts';
import { useClientId } from '#web/lib/api/use-client-id.ts';
import { Button, TEXT_ACTION } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form } from '#web/ui/form.tsx';
import { IconButton } from '#web/ui/icon-button.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { usePlanAction, usePlanCalls } from '../calls.ts';
import { ParticipantAvatar } from './participant-avatar.tsx';

function AddItem({ plan: { id, items } }: { plan: Plan }) {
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
        autoFocus={items.length === 0}
        value={name}
        onChange={setName}
        error={fieldErrorsOf(add.error).name}
        trailing={<IconButton type="submit" icon={Plus} label={t('events.add_item')} disabled={add.isPending} />}
      />
    </Form>
  );
}

function Item({ plan, item, isEditing }: { plan: Plan; item: Plan['items'][number]; isEditing: boolean }) {
  const { t } = useTranslation();
  const calls = usePlanCalls(plan);
  const { id: itemId, name, claimedBy } = item;
  const claim = usePlanAction(plan.id, (isClaimed: boolean) => calls.claim(itemId, isClaimed));
  const remove = usePlanAction(
    plan.id,
    (_, query) => send('DELETE /api/events/:id/items/:itemId', { params: { id: plan.id, itemId }, query }),
    { succeedsIfGone: true },
  );
  const bringer = plan.people.find(({ id }) => id === claimedBy);
  const isOpenToMe = !bringer || bringer.isMe;
  const canRemove = isEditing && (isOpenToMe || plan.isHost);
  return (
    <div className="flex min-h-14 items-center gap-3 py-1.5">
      <span
        className={clsx(
          'grid size-6 shrink-0 place-items-center rounded-full',
          bringer ? 'tone-green' : 'border border-subtle border-dashed',
        )}
      >
        {bringer && <Check className="size-3.5" strokeWidth={3} />}
      </span>
      <span className="wrap-anywhere min-w-0 grow leading-5">
        <bdi className="font-semibold">{name}</bdi>
        {bringer && (
          <span className="block text-sm text-subtle">
            {bringer.isMe ? t('events.brought_by_me') : t('events.brought_by', { name: bringer.name })}
          </span>
        )}
      </span>
      {canRemove && (
        <IconButton icon={Trash2} label={t('events.remove_named', { name })} onClick={() => remove.mutate()} />
      )}
      {!canRemove && isOpenToMe && (
        <Button className="shrink-0" onClick={() => claim.mutate(!bringer)}>
          {t(bringer ? 'events.unclaim' : 'events.claim')}
        </Button>
      )}
      {!canRemove && bringer && !bringer.isMe && <ParticipantAvatar one={bringer} />}
    </div>
  );
}

/** The things to bring. A guest may claim them, and a member may also add and remove them. */
export function BringSection({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const [isEditing, setEditing] = useState(false);
  const opener = plan.items.length > 0 ? 'events.edit_items' : 'events.first_item';
  const action = !usePlanCalls(plan).isGuest && (
    <button type="button" className={TEXT_ACTION} onClick={() => setEditing(!isEditing)}>
      {t(isEditing ? 'events.items_done' : opener)}
    </button>
  );
  return (
    <Section title={t('events.bring')} action={action}>
      <Rows isRuled>
        {plan.items.map((item) => (
          <Item key={item.id} plan={plan} item={item} isEditing={isEditing} />
        ))}
      </Rows>
      {isEditing && <AddItem plan={plan} />}
    </Section>
  );
}

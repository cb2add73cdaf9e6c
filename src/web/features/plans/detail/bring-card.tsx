import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { newClientId, send } from '#web/lib/api/client.ts';
import { Card } from '#web/ui/card.tsx';
import { BringList } from '../bring-list.tsx';
import { usePlanAction } from '../use-plan-action.ts';

export function BringCard({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const { id } = plan;
  const add = usePlanAction(
    (body: { name: string; clientId: string }) => send('POST /api/events/:id/items', { params: { id }, body }),
    { failure: false },
  );
  const claim = usePlanAction(({ itemId, isClaimed }: { itemId: string; isClaimed: boolean }) =>
    send('PUT /api/events/:id/items/:itemId', { params: { id, itemId }, body: { isClaimed } }),
  );
  const remove = usePlanAction((itemId: string) =>
    send('DELETE /api/events/:id/items/:itemId', { params: { id, itemId } }),
  );
  return (
    <Card title={t('events.bring')}>
      <BringList
        plan={plan}
        onAdd={(name) => add.mutateAsync({ name, clientId: newClientId() })}
        onClaim={(itemId, isClaimed) => claim.mutate({ itemId, isClaimed })}
        onRemove={remove.mutate}
      />
    </Card>
  );
}

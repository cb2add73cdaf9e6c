import { useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Plan } from '#contract/plans/shapes.ts';
import { formatInstant } from '#core/time/instant.ts';
import type { WallTime } from '#core/time/plain-date.ts';
import { toInstant } from '#core/time/zone.ts';
import { newClientId } from '#web/lib/api/client.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useFields } from '#web/lib/use-fields.ts';
import { toWallInput } from '../polls/wall-input.ts';

/** A plan's details apart from its times, as typed. They start from the plan being edited, or else from the address. */
export function useDetailsDraft(plan?: Plan) {
  const { zone } = useFormats();
  const [params] = useSearchParams();
  const [clientId] = useState(newClientId);
  const { draft, change, bind } = useFields({
    title: plan?.title ?? params.get('title') ?? '',
    location: plan?.location ?? '',
    description: plan?.description ?? '',
    capacity: `${plan?.capacity ?? ''}`,
    maxPlusOnes: `${plan?.maxPlusOnes ?? 0}`,
    deadline: plan?.deadline ? toWallInput(zone, Date.parse(plan.deadline)) : '',
    items: params.getAll('item').join('\n'),
    inviteeIds: params.get('with')?.split(',').filter(Boolean) ?? [],
  });
  const conversationId = params.get('conversation') ?? undefined;
  const deadline = Date.parse(`${draft.deadline}Z`) as WallTime;
  const details = {
    title: draft.title,
    location: draft.location,
    description: draft.description,
    capacity: draft.capacity ? Number(draft.capacity) : null,
    maxPlusOnes: Number(draft.maxPlusOnes),
    deadline: Number.isNaN(deadline) ? null : formatInstant(toInstant(zone, deadline)),
  };
  return {
    draft,
    change,
    bind,
    conversationId,
    /** The body of an edit. */
    details,
    /** The body of a create, without its times. */
    newPlan: {
      ...details,
      clientId,
      ideaId: params.get('idea') ?? undefined,
      conversationId,
      inviteeIds: conversationId && draft.inviteeIds.length === 0 ? undefined : draft.inviteeIds,
      items: draft.items.split('\n').filter((item) => item.trim()),
    },
  };
}

export type DetailsDraft = ReturnType<typeof useDetailsDraft>;

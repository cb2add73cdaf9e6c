import { isOpen, type MarkStatus } from '#core/availability/status.ts';
import { newClientId, send } from '#web/lib/api/client.ts';

/**
 * The server keeps a copy of what a change replaces if it has an `undoId`. So only a mark of free or maybe gets one, as
 * it can hide something, unless the change is made in a way that is easy to get wrong.
 */
export function prepareUndo(status: MarkStatus | null | undefined, { isEasySlip = false } = {}) {
  const undoId = newClientId();
  return {
    undoId: isEasySlip || (status && isOpen(status)) ? undoId : undefined,
    takeBack: () => send('DELETE /api/availability/slot-changes/:undoId', { params: { undoId } }),
  };
}

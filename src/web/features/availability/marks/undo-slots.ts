import { isOpen, type MarkStatus } from '#core/availability/status.ts';
import { newClientId, send } from '#web/lib/api/client.ts';

/** Only a mark of free or maybe can hide something, so only it gets an `undoId`, for which the server keeps a copy. */
export function prepareUndo(status: MarkStatus | null | undefined) {
  const undoId = newClientId();
  return {
    undoId: status && isOpen(status) ? undoId : undefined,
    takeBack: () => send('DELETE /api/availability/slot-changes/:undoId', { params: { undoId } }),
  };
}

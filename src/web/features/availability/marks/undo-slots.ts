import { isOpen, type MarkStatus } from '#core/availability/status.ts';
import { newClientId, send } from '#web/lib/api/client.ts';

/** Only a mark that may hide something is undone, so only then does the server keep what it replaced. */
export function prepareUndo(status: MarkStatus | null | undefined) {
  const undoId = newClientId();
  return {
    undoId: status && isOpen(status) ? undoId : undefined,
    takeBack: () => send('DELETE /api/availability/slot-changes/:undoId', { params: { undoId } }),
  };
}

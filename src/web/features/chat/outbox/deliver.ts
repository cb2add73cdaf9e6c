import { send } from '#web/lib/api/client.ts';
import { isNotFound } from '#web/lib/api/error.ts';
import { receiveMessage } from '../sync/threads.ts';
import { fieldsOf, type Outgoing } from './outgoing.ts';
import { isFinal } from './queue.ts';
import { toastRefusal } from './tap-queue.ts';
import type { Uploads } from './uploads.ts';

async function post(outgoing: Outgoing, uploads: Uploads, signal: AbortSignal) {
  const { conversationId: id, clientId } = outgoing;
  const photoIds = await uploads.idsOf(outgoing, signal);
  const body = { ...fieldsOf(outgoing), clientId, photoIds: photoIds.length > 0 ? photoIds : undefined };
  return send('POST /api/conversations/:id/messages', { params: { id }, body, signal });
}

/** Makes the server hold this message as it now stands, whatever became of earlier tries. It can safely be repeated. */
export async function deliver(outgoing: Outgoing, uploads: Uploads, signal: AbortSignal): Promise<void> {
  const { conversationId: id, clientId, content, mentionIds } = outgoing;
  if (outgoing.isCancelled) {
    await send('DELETE /api/conversations/:id/sends/:clientId', { params: { id, clientId }, signal });
    return;
  }
  const hadUploads = uploads.hasAny(outgoing);
  const stored = await post(outgoing, uploads, signal).catch((error) => {
    if (!hadUploads || !isNotFound(error)) throw error;
    // The server drops an upload that no message has used within a day.
    uploads.forget(outgoing);
    return post(outgoing, uploads, signal);
  });
  await receiveMessage(stored);
  if (!outgoing.isRewritten || stored.content === content) return;
  const params = { id, seq: `${stored.seq}` };
  try {
    const body = { content, mentionIds };
    await receiveMessage(await send('PUT /api/conversations/:id/messages/:seq', { params, body, signal }));
  } catch (error) {
    if (!isFinal(error)) throw error;
    // The message itself has gone, so it must not stay in the outbox as refused.
    toastRefusal(error);
  }
}

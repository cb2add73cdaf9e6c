import i18next from 'i18next';
import type { Reply } from '#web/lib/api/client.ts';
import { ApiError } from '#web/lib/api/error.ts';
import type { LocalPhoto } from './outgoing.ts';
import { shrink } from './shrink-photo.ts';

/** Gives the image's id. It uses `XMLHttpRequest`, because `fetch` does not tell how much of a body has gone. */
export async function uploadPhoto(
  { clientId, blob }: LocalPhoto,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const body = await shrink(blob);
  signal.throwIfAborted();
  const request = new XMLHttpRequest();
  request.open('POST', `/api/images?${new URLSearchParams({ clientId })}`);
  request.setRequestHeader('Accept-Language', i18next.language);
  request.upload.onprogress = ({ loaded }) => onProgress(loaded / body.size);
  signal.addEventListener('abort', () => request.abort());
  await new Promise((onload, onerror) => Object.assign(request, { onload, onerror, onabort: onerror }).send(body));
  if (request.status >= 300) throw new ApiError(request.status, request.statusText, request.responseText);
  const image: Reply<'POST /api/images'> = JSON.parse(request.responseText);
  return image.id;
}

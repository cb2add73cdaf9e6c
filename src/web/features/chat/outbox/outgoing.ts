import type { Body } from '#web/lib/api/client.ts';

type SendBody = Body<'POST /api/conversations/:id/messages'>;

/** The part of a message that goes to the server as it is. */
export type Fields = Omit<SendBody, 'clientId' | 'photoId' | 'photoIds'> & { content: string };

export interface PickedPhoto {
  blob: Blob;
  /** Its width over its height, if the browser could read it. */
  proportions?: number;
}

export type Written = Fields & { conversationId: string; photos?: PickedPhoto[] };

/** A photo that is still on this device. Its `clientId` makes a second upload of it harmless. */
export interface LocalPhoto extends PickedPhoto {
  clientId: string;
}

export interface Outgoing extends Fields {
  conversationId: string;
  clientId: string;
  createdAt: string;
  photos: LocalPhoto[];
  /** Why the server refused it. It stays for its author to mend, and holds up nothing. */
  problem?: string;
  /** Its text was changed while it waited, so an earlier try may have stored the old text. */
  isRewritten?: boolean;
  /** It is no longer shown. It stays until the server has undone any earlier try that got through. */
  isCancelled?: boolean;
}

/** A waiting message as release 0.1.0 stored it. */
export interface ReleasedOutgoing
  extends Pick<Outgoing, 'conversationId' | 'clientId' | 'createdAt' | 'content' | 'replyTo'> {
  photo?: Blob;
}

export function fromReleased({ photo, ...message }: ReleasedOutgoing): Outgoing {
  return { ...message, photos: photo ? [{ clientId: message.clientId, blob: photo }] : [] };
}

export function fieldsOf({
  conversationId,
  clientId,
  createdAt,
  photos,
  problem,
  isRewritten,
  isCancelled,
  ...fields
}: Outgoing): Fields {
  return fields;
}

export function cancellationOf({ conversationId, clientId, createdAt }: Outgoing): Outgoing {
  return { conversationId, clientId, createdAt, content: '', photos: [], isCancelled: true };
}

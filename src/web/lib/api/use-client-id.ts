import { useRef } from 'react';
import { newClientId } from './client.ts';

/**
 * Gives the thing that a form creates one id, however often it is sent, so that a lost reply can't make two. If the
 * form was changed between tries, the request says so, and the server corrects what an earlier try made.
 * `isSameThing` is for a form that stays open, where the person may have moved on to writing something else.
 */
export function useClientId<Known extends object = object>(isSameThing?: (last: Known, next: Known) => boolean) {
  const creation = useRef<{ clientId: string; last: Known; isCorrection: boolean }>(undefined);

  /** Call it when the person submits, and not inside `run`. */
  function stamp<Body extends Known>(body: Body): Body & { clientId: string; isCorrection?: true } {
    const { current } = creation;
    const earlier = current && (isSameThing?.(current.last, body) ?? true) ? current : undefined;
    const clientId = earlier?.clientId ?? newClientId();
    const isCorrection = Boolean(
      earlier && (earlier.isCorrection || JSON.stringify(earlier.last) !== JSON.stringify(body)),
    );
    creation.current = { clientId, last: body, isCorrection };
    return { ...body, clientId, ...(isCorrection && { isCorrection }) };
  }

  /** Call it after a success, if the form stays open to create another. */
  function renew(): void {
    creation.current = undefined;
  }

  return { stamp, renew };
}

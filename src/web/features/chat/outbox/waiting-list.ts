import { newClientId } from '#web/lib/api/client.ts';
import { unsentKeysOf } from '#web/lib/unsent.ts';
import { cancellationOf, fromReleased, type Outgoing, type ReleasedOutgoing, type Written } from './outgoing.ts';
import { openSharedList } from './shared-list.ts';

/** The messages that wait to be sent, in their author's order, and what their author can do to them. */
export function openWaitingList(userId: string) {
  const keys = unsentKeysOf(userId);
  const list = openSharedList<Outgoing>(keys.messages);
  // A tab that still runs release 0.1.0 would send an album without its photos, so that release keeps a list of its own.
  const released = openSharedList<ReleasedOutgoing>(keys.releasedMessages);

  async function adoptReleased() {
    const found = released.store.get();
    const isIn = (all: { clientId: string }[], clientId: string) => all.some((one) => one.clientId === clientId);
    if (found.length === 0) return;
    await list.change((all) => [...all, ...found.filter(({ clientId }) => !isIn(all, clientId)).map(fromReleased)]);
    if (list.isStored()) await released.change((all) => all.filter(({ clientId }) => !isIn(found, clientId)));
  }

  /** Changes a message in its place, unless it has left the list. */
  const update = ({ clientId }: Outgoing, change: (current: Outgoing) => Outgoing[]) =>
    list.change((all) => all.flatMap((one) => (one.clientId === clientId ? change(one) : one)));

  /** A message may have been sent while its author was deciding. It then comes back, so that the server is told. */
  const replace = (outgoing: Outgoing, ...by: Outgoing[]) =>
    list.change((all) => {
      const index = all.findIndex(({ clientId }) => clientId === outgoing.clientId);
      return index < 0 ? [...all, ...by] : [...all.slice(0, index), ...by, ...all.slice(index + 1)];
    });

  /** Whether the author has left the message alone since a try began. */
  const isAsTried = (current: Outgoing, tried: Outgoing) =>
    current.content === tried.content && current.isCancelled === tried.isCancelled;

  return {
    store: list.store,
    async open() {
      await Promise.all([list.reload(), released.reload()]);
      await adoptReleased();
      released.store.subscribe(adoptReleased);
    },
    add({ photos = [], ...written }: Written) {
      const local = photos.map((photo) => ({ ...photo, clientId: newClientId() }));
      const added = { ...written, photos: local, clientId: newClientId(), createdAt: new Date().toISOString() };
      return list.change((all) => [...all, added]);
    },
    markSent: (tried: Outgoing) => update(tried, (current) => (isAsTried(current, tried) ? [] : [current])),
    markRefused: (tried: Outgoing, problem: string) =>
      update(tried, (current) => [isAsTried(current, tried) ? { ...current, problem } : current]),
    clearProblem: (outgoing: Outgoing) => update(outgoing, (current) => [{ ...current, problem: undefined }]),
    cancel: (outgoing: Outgoing) => replace(outgoing, cancellationOf(outgoing)),
    /** Changes the text. If an earlier try got through, the stored message is edited. */
    rewrite: (outgoing: Outgoing, changes: Partial<Outgoing>) =>
      replace(outgoing, { ...outgoing, ...changes, problem: undefined, isRewritten: true }),
    /** Changes what no edit can, such as the photos. The old message is cancelled, and a new one takes its place. */
    remake: (outgoing: Outgoing, changes: Partial<Outgoing>) =>
      replace(outgoing, cancellationOf(outgoing), {
        ...outgoing,
        ...changes,
        problem: undefined,
        clientId: newClientId(),
      }),
    moveToEnd: ({ clientId }: Outgoing) =>
      list.change((all) => [
        ...all.filter((one) => one.clientId !== clientId),
        ...all.filter((one) => one.clientId === clientId),
      ]),
    close() {
      list.close();
      released.close();
    },
  };
}

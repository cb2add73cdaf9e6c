import type { Query } from '@tanstack/react-query';

export type Undo = (() => void) & { read?: Query };

/** For each read that shows previews: what the server last said, and the previews that lie over it, oldest first. */
const stacks = new Map<Query, { base: unknown; changes: ((data: never) => unknown)[] }>();

/** Writes end in any order, so undoing one preview draws the others again, over what the server last said. */
export function stackPreview<Data>(read: Query, change: (data: Data) => Data, show: (data: Data) => void): Undo {
  const stack = stacks.get(read) ?? { base: read.state.data, changes: [] };
  stacks.set(read, stack);
  stack.changes.push(change);
  show(change(read.state.data as Data));
  const undo = () => {
    stack.changes = stack.changes.filter((other) => other !== change);
    show(stack.changes.reduce((data, other) => other(data as never), stack.base) as Data);
  };
  return Object.assign(undo, { read });
}

export function forgetPreviewsExcept(kept: ReadonlySet<Query | undefined>): void {
  for (const read of stacks.keys()) if (!kept.has(read)) stacks.delete(read);
}

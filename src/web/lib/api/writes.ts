import { createStore } from '../store.ts';

/**
 * Names the thing that a write changes, from the general to the particular, such as `['friend', id, 'sharing']`.
 * A subject covers every longer one that starts with it.
 */
export type Subject = readonly string[];

export interface Write {
  subject: Subject;
  /** False for a call that the person waits on and that saves nothing, such as signing in. */
  isChange: boolean;
  /** Resolves once every earlier write to the same thing has ended. */
  turn: Promise<unknown>;
  ended: Promise<void>;
  end(): void;
}

/** This tab's writes that are waiting or under way, oldest first. */
export const writes = createStore<readonly Write[]>([]);

/** How many forms on screen hold an edit that is not saved. */
export const editedForms = createStore(0);

const overlap = (a: Subject, b: Subject) => a.every((part, index) => index >= b.length || part === b[index]);

export const writesTo = (subject: Subject) => writes.get().filter((write) => overlap(write.subject, subject));

/** The subject of a change to some fields of a thing. A change to one field does not wait for the other fields. */
export function fieldsOf(thing: Subject, change: object): Subject {
  const names = Object.keys(change);
  return names.length === 1 ? [...thing, ...names] : thing;
}

export function queueWrite(subject: Subject, isChange: boolean): Write {
  let release = () => {};
  const write: Write = {
    subject,
    isChange,
    turn: Promise.all(writesTo(subject).map(({ ended }) => ended)),
    ended: new Promise((resolve) => {
      release = resolve;
    }),
    end() {
      writes.set(writes.get().filter((other) => other !== write));
      release();
    },
  };
  writes.set([...writes.get(), write]);
  return write;
}

export const isDropped = (write: Write) => !writes.get().includes(write);

/** At sign-out. A write that still waited would otherwise go to the account of whoever signs in next. */
export function dropChanges(): void {
  for (const write of writes.get()) if (write.isChange) write.end();
}

export const countChanges = () => writes.get().filter(({ isChange }) => isChange).length;

/** A form that is being saved is also a write, so the two counts are not added. */
export const countUnsaved = () => Math.max(countChanges(), editedForms.get());

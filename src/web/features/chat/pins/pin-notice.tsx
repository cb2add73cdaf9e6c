import { Pin } from 'lucide-react';
import { useQuoted } from '../message/quote.tsx';
import { useThread } from '../thread/thread-context.ts';

/** The line that says who pinned what. It quotes the message as it now stands, and leads to it. */
export function PinNotice({ seq, children }: { seq: number; children: string }) {
  const { jumpTo } = useThread();
  const { name, text } = useQuoted(seq);
  return (
    <button
      type="button"
      disabled={!name}
      onClick={() => jumpTo(seq)}
      className="mx-auto mb-1 grid h-11 max-w-[min(100%,20rem)] content-center rounded-md px-3 text-subtle text-xs hover:bg-wash"
    >
      <span className="flex min-w-0 items-center justify-center gap-1">
        <Pin className="size-3 shrink-0" />
        <span className="truncate">{children}</span>
      </span>{' '}
      <bdi className="truncate font-semibold">{text}</bdi>
    </button>
  );
}

import { useState } from 'react';
import { useThread } from '../thread/thread-context.ts';
import { HitStepper } from './hit-stepper.tsx';
import { SearchSheet } from './search-sheet.tsx';
import { useHits } from './use-hits.ts';

/** A search in the open conversation. It shows either the list of hits, or one of them in the thread. */
export default function ChatSearch({ onClose }: { onClose: () => void }) {
  const { conversation, jumpTo } = useThread();
  const [typed, setTyped] = useState('');
  const [current, setCurrent] = useState<{ seq: number; isShown: boolean }>();
  const hits = useHits(typed, conversation.id);

  function onPick(seq: number) {
    setCurrent({ seq, isShown: true });
    jumpTo(seq);
  }

  function onType(text: string) {
    setCurrent(undefined);
    setTyped(text);
  }

  const shared = { hits, onPick, onClose };
  if (!current?.isShown) return <SearchSheet {...shared} typed={typed} onType={onType} currentSeq={current?.seq} />;
  return <HitStepper {...shared} currentSeq={current.seq} onList={() => setCurrent({ ...current, isShown: false })} />;
}

import { useThread } from '../thread/thread-context.ts';
import { type Entry, useEntries } from './entries.ts';
import { useChatPhotos } from './use-chat-photos.ts';
import { Viewer } from './viewer.tsx';

/** Opens on a photo that was tapped in the thread, and goes on through the chat's others. */
export default function ThreadViewer({ first, onClose }: { first: Entry; onClose: () => void }) {
  const { jumpTo } = useThread();
  const { messages, earlier, later } = useChatPhotos({ around: first.message.seq });
  return (
    <Viewer
      entries={useEntries(messages)}
      first={first}
      onNearStart={() => earlier.hasMore && earlier.load()}
      onNearEnd={() => later.hasMore && later.load()}
      onShowInChat={({ seq }) => jumpTo(seq)}
      onClose={onClose}
    />
  );
}

import type { Entry } from './entries.ts';
import { Tile } from './tile.tsx';

/** Square tiles: three on a phone's line, and more where there is room. */
export function PhotoGrid({ entries, onOpen }: { entries: Entry[]; onOpen: (entry: Entry) => void }) {
  return (
    <ul className="isolate grid grid-cols-3 gap-1 sm:grid-cols-[repeat(auto-fill,minmax(9rem,1fr))]">
      {entries.map((entry) => (
        <li key={entry.photo.url} className="aspect-square overflow-clip rounded-sm">
          <Tile entry={entry} onOpen={onOpen} />
        </li>
      ))}
    </ul>
  );
}

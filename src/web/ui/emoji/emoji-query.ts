import { queryOptions } from '@tanstack/react-query';
import { createStore, get, set } from 'idb-keyval';
import { createEmojiSearch, type EmojiEntry } from '#core/emoji/emoji.ts';
import { SECOND } from '#core/time/instant.ts';
import { keepDrawable } from './drawable.ts';

/** Filled in by the build. It changes when the list does. */
declare const EMOJI_FILE: string;

const PATIENCE = 20 * SECOND;

type Kept = { file: string; entries: EmojiEntry[] };

/** The list is kept in IndexedDB, which works on plain HTTP too. Where that is blocked or full, it is fetched again. */
const shelf = () => createStore('bientot-emoji', 'list');
const readKept = async () => get<Kept>('kept', shelf());
const keep = async (kept: Kept) => set('kept', kept, shelf());

async function loadEntries(): Promise<EmojiEntry[]> {
  const kept = await readKept().catch(() => undefined);
  if (kept?.file === EMOJI_FILE) return kept.entries;
  const response = await fetch(EMOJI_FILE, { signal: AbortSignal.timeout(PATIENCE) });
  if (!response.ok) throw new Error(`${response.status}: ${EMOJI_FILE}`);
  const entries: EmojiEntry[] = await response.json();
  await keep({ file: EMOJI_FILE, entries }).catch(() => undefined);
  return entries;
}

export const emojiQuery = queryOptions({
  queryKey: ['emoji'],
  async queryFn() {
    const entries = keepDrawable(await loadEntries());
    return { entries, search: createEmojiSearch(entries) };
  },
  staleTime: 'static',
  retry: false,
});

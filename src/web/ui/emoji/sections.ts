import { useTranslation } from 'react-i18next';
import { EMOJI_GROUPS, type EmojiEntry, type EmojiGroup, inTone, USUAL_EMOJI } from '#core/emoji/emoji.ts';
import { isEmoji } from '#core/text/graphemes.ts';
import { recentEmoji } from './habits.ts';

export interface Cell {
  emoji: string;
  name: string;
}

export interface Section {
  id: EmojiGroup | 'recent' | 'usual' | 'found';
  cells: Cell[];
}

interface EmojiList {
  entries: EmojiEntry[];
  search: (text: string) => EmojiEntry[];
}

/** What the picker offers for this text. An emoji that is typed or pasted is always offered, even with no list. */
export function useSections(list: EmojiList | undefined, text: string, tone: number): Section[] {
  const { language } = useTranslation().i18n;
  const cellOf = (entry: EmojiEntry): Cell => ({
    emoji: inTone(entry, tone),
    name: entry.names[language] ?? entry.emoji,
  });
  function named(emoji: string): Cell {
    const entry = list?.entries.find((one) => one.emoji === emoji || one.tones?.includes(emoji));
    return { emoji, name: entry?.names[language] ?? emoji };
  }
  function offered(): Section[] {
    if (isEmoji(text)) return [{ id: 'found', cells: [named(text)] }];
    if (text && list) return [{ id: 'found', cells: list.search(text).map(cellOf) }];
    const recent: Section = { id: 'recent', cells: recentEmoji().map(named) };
    if (!list) return [recent, { id: 'usual', cells: USUAL_EMOJI.map(named) }];
    return [
      recent,
      ...EMOJI_GROUPS.map((id) => ({ id, cells: list.entries.filter(({ group }) => group === id).map(cellOf) })),
    ];
  }
  return offered().filter(({ cells }) => cells.length > 0);
}

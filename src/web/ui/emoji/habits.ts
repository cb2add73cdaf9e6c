import { isEmoji } from '#core/text/graphemes.ts';
import { storage } from '#web/lib/storage.ts';

const MOST_RECENT = 21;

/** What follows an emoji to give it each skin tone. The first leaves it yellow. */
export const TONE_MARKS = ['', '🏻', '🏼', '🏽', '🏾', '🏿'];

export function storedTone(): number {
  const tone = Number(storage.get('skinTone'));
  return TONE_MARKS[tone] ? tone : 0;
}

export const storeTone = (tone: number) => storage.set('skinTone', `${tone}`);

/** The emoji last picked on this device, latest first. */
export const recentEmoji = () => (storage.get('recentEmoji') ?? '').split(' ').filter(isEmoji);

export function rememberEmoji(emoji: string): void {
  storage.set('recentEmoji', [...new Set([emoji, ...recentEmoji()])].slice(0, MOST_RECENT).join(' '));
}

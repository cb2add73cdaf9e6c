import { storage } from '#web/lib/storage.ts';

export const THEMES = ['fullwhite', 'classic', 'ocean', 'forest', 'sunset', 'night', 'cherry', 'slate'] as const;
export type Theme = (typeof THEMES)[number];

/** The setting is free text. 'cosmic' is another name for the night theme. */
export function themeOfSetting(setting: string | undefined): Theme {
  if (!setting) return 'classic';
  if (setting === 'cosmic') return 'night';
  return THEMES.find((theme) => theme === setting) ?? 'fullwhite';
}

export const isDarkNow = () => document.documentElement.dataset.mode === 'dark';

/** Applies a theme, and stores it so that public/theme.js can apply it before the next visit's first paint. */
export function applyTheme(theme: Theme, isDark: boolean): void {
  const root = document.documentElement;
  const mode = isDark ? 'dark' : 'light';
  Object.assign(root.dataset, { theme, mode });
  storage.set('theme', theme);
  storage.set('mode', mode);
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', getComputedStyle(root).backgroundColor);
}

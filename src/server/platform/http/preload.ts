import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '#contract/language.ts';

/** Written by the build, in scripts/first-load.mjs. */
type FirstLoads = Record<'landing' | 'home', Record<Language, string[]>>;

/** Names the scripts that the page will ask for next, each of which would cost a phone another round trip. */
export function preloadTags(root: string, language: Language, hasSessionCookie: boolean): string {
  const { landing, home }: FirstLoads = JSON.parse(readFileSync(join(root, '.first-load.json'), 'utf8'));
  return (hasSessionCookie ? home : landing)[language]
    .map((script) => `<link rel="modulepreload" crossorigin href="/${script}">`)
    .join('');
}

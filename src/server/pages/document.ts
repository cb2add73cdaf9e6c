import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '#contract/language.ts';
import { SNAPSHOT_ELEMENT } from '#contract/snapshot.ts';
import { escapeHtml } from '../platform/escape-html.ts';
import { type Preview, previewTags } from '../platform/http/preview.ts';
import type { Opening } from './snapshot.ts';

/** Written by the build, in scripts/first-load.mjs. */
type FirstLoads = Record<'landing' | 'home', Record<Language, string[]>>;

const SCRIPT_TAGS = /<script type="module".*?<\/script>|<link rel="modulepreload".*?>/g;
const TITLE_TAG = /<title>.*?<\/title>/s;

/** Names the scripts that the page will ask for next, each of which would cost a phone another round trip. */
function preloadTags(root: string, language: Language, isSignedIn: boolean): string {
  const { landing, home }: FirstLoads = JSON.parse(readFileSync(join(root, '.first-load.json'), 'utf8'));
  return (isSignedIn ? home : landing)[language]
    .map((script) => `<link rel="modulepreload" crossorigin href="/${script}">`)
    .join('');
}

interface Contents extends Partial<Opening> {
  language: Language;
  isSignedIn: boolean;
  preview: Preview;
}

/** Fills in the built index.html. Each replacement is a function, because a `$` in a string would have a meaning. */
export function writeDocument(root: string, publicUrl: string, contents: Contents): string {
  const { language, isSignedIn, preview, snapshot, drawing } = contents;
  const shell = readFileSync(join(root, 'index.html'), 'utf8').replace(
    '</head>',
    () => `${preloadTags(root, language, isSignedIn)}${previewTags(preview, publicUrl)}</head>`,
  );
  // With every `<` escaped, no text in a reply can end the element.
  const data = snapshot
    ? `<script type="application/json" id="${SNAPSHOT_ELEMENT}">${snapshot.replaceAll('<', '\\u003c')}</script>`
    : '';
  if (!drawing) return shell.replace('</body>', () => `${data}</body>`);

  const attributes = Object.entries(drawing.attributes).map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  // On a slow line the scripts would hold up the styles and the font, so they wait in a template until the first paint.
  const scripts = `<template id="scripts">${shell.match(SCRIPT_TAGS)?.join('')}</template><script src="/load-app.js"></script>`;
  return shell
    .replace(SCRIPT_TAGS, '')
    .replace(/<html.*?>/, () => `<html${attributes.join('')}>`)
    .replace(
      TITLE_TAG,
      (usual) => TITLE_TAG.exec(drawing.markup)?.[0].replace('<title>', '<title data-drawn>') ?? usual,
    )
    .replace(
      '<div id="root"></div>',
      () => `<div id="root">${drawing.markup.replace(TITLE_TAG, '')}</div>${data}${scripts}`,
    );
}

import { gzipSync } from 'node:zlib';
import { HOME_TEXTS } from '../src/web/locales/parts.ts';

const FIRST = ['main.tsx'];
const SIGNED_IN = ['app/signed-in-app.tsx', 'app/pages/home.tsx'];

/** What each page needs before it can draw, and its budget in kB of gzipped script. */
const FIRST_LOADS = {
  landing: { budget: 150, modules: FIRST, texts: ['catalog'] },
  home: { budget: 180, modules: [...FIRST, ...SIGNED_IN], texts: ['catalog', ...HOME_TEXTS] },
};

const isAmong = (paths, id) => paths.some((path) => id.endsWith(`/${path}`));

/** Each first load is built as one file, because that is one request, and many small files compress badly. */
export const FIRST_LOAD_CHUNKS = [
  { name: 'first', test: (id) => isAmong(FIRST, id), priority: 3 },
  // Every page fetches this one soon after it has opened, so it must not bring the others with it.
  { name: 'toast', test: /ui.current-toast/, priority: 2.5 },
  { name: 'signed-in', test: (id) => isAmong(SIGNED_IN, id), priority: 2 },
  // Nearly every other page uses most of these.
  { name: 'controls', test: /lucide-react|src.(core.time|web.ui|web.lib)./, minShareCount: 2, priority: 1 },
];

/** The chunks that hold these modules, and all that they import. */
function chunksOf(paths, bundle) {
  const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
  const found = new Set(
    paths.map((path) => {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => isAmong([path], id)));
      if (!chunk) throw new Error(`scripts/first-load.mjs names ${path}, which is not in the build`);
      return chunk;
    }),
  );
  for (const chunk of found) for (const name of chunk.imports) found.add(bundle[name]);
  return [...found];
}

const kilobytesOf = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;

/** Fails if a first load is over its budget. Returns its files, by language, that index.html does not name. */
function checkFirstLoad(page, bundle, languages) {
  const { budget, modules, texts } = FIRST_LOADS[page];
  const chunksIn = (language) => chunksOf([...modules, ...texts.map((part) => `${language}/${part}.ts`)], bundle);
  const size = Math.max(...languages.map((language) => kilobytesOf(chunksIn(language))));
  const verdict = `The ${page} page loads ${size.toFixed(1)} kB of gzipped script, for a budget of ${budget}`;
  if (size > budget) throw new Error(verdict);
  console.log(verdict);
  const named = chunksOf(FIRST, bundle);
  const filesIn = (language) => chunksIn(language).flatMap((chunk) => (named.includes(chunk) ? [] : chunk.fileName));
  return Object.fromEntries(languages.map((language) => [language, filesIn(language)]));
}

/** A Vite plugin that holds each first load to its budget, and lists its files for the server to announce. */
export function firstLoad(languages) {
  return {
    name: 'first-load',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const files = Object.keys(FIRST_LOADS).map((page) => [page, checkFirstLoad(page, bundle, languages)]);
      this.emitFile({ type: 'asset', fileName: '.first-load.json', source: JSON.stringify(Object.fromEntries(files)) });
    },
  };
}

import { gzipSync } from 'node:zlib';

const LANDING = ['main.tsx'];
const SIGNED_IN = ['app/signed-in-app.tsx', 'app/pages/home.tsx'];

/** In kB of gzipped script. The home page's covers a busy account, with every card that loads on demand. */
const BUDGETS = [
  { page: 'landing page', kilobytes: 150, modules: LANDING, texts: ['catalog'] },
  {
    page: 'home page',
    kilobytes: 180,
    modules: [...LANDING, ...SIGNED_IN, 'push-card.tsx', 'next-plans-card.tsx', 'home-cards.tsx', 'unread-card.tsx'],
    texts: ['catalog', 'events', 'ideas', 'groups'],
  },
];

const isAmong = (paths, id) => paths.some((path) => id.endsWith(`/${path}`));

/** Each first load is one file: that is one request, and many small files compress badly. */
export const FIRST_LOAD_CHUNKS = [
  { name: 'first', test: (id) => isAmong(LANDING, id), priority: 2 },
  { name: 'signed-in', test: (id) => isAmong(SIGNED_IN, id), priority: 1 },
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

function checkBudget({ page, kilobytes, modules, texts }, bundle, languages) {
  const sizeIn = (language) =>
    chunksOf([...modules, ...texts.map((part) => `${language}/${part}.ts`)], bundle).reduce(
      (sum, { code }) => sum + gzipSync(code).length / 1000,
      0,
    );
  const size = Math.max(...languages.map(sizeIn));
  const verdict = `The ${page} loads ${size.toFixed(1)} kB of gzipped script, for a budget of ${kilobytes}`;
  if (size > kilobytes) throw new Error(verdict);
  console.log(verdict);
}

/** A Vite plugin that holds each first load to its budget, and lists its files for the server to announce. */
export function firstLoad(languages) {
  return {
    name: 'first-load',
    enforce: 'post',
    generateBundle(_options, bundle) {
      for (const budget of BUDGETS) checkBudget(budget, bundle, languages);
      const filesOf = (paths) => chunksOf(paths, bundle).map(({ fileName }) => fileName);
      const catalogs = languages.map((language) => [language, filesOf([`${language}/catalog.ts`])[0]]);
      const signedIn = filesOf(SIGNED_IN).filter((file) => !filesOf(LANDING).includes(file));
      const source = JSON.stringify({ catalogs: Object.fromEntries(catalogs), signedIn });
      this.emitFile({ type: 'asset', fileName: '.first-load.json', source });
    },
  };
}

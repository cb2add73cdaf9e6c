import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { say } from './shell.mjs';

/** The command and the server. Dependencies stay outside, where npm can update them. */
export const nodeBundle = {
  entryPoints: [
    'src/cli/bientot.ts',
    'src/server/features/calendars/reader/calendar-worker.ts',
    'src/server/platform/images/image-encoder.ts',
    'src/server/platform/link-pictures/picture-worker.ts',
  ],
  entryNames: '[name]',
  outdir: 'dist/node',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  alias: {
    // This table is bundled, because importing it as a package would cost each `bientot busy` tens of milliseconds.
    'windows-iana': './node_modules/windows-iana/dist/windows-iana.esm.js',
    // The zone rules are built in, as they are in the page, so that an update can never reach one side alone.
    'moment-timezone': './node_modules/moment-timezone',
  },
  logLevel: 'warning',
};

const COMMON_INPUTS = ['package.json', 'package-lock.json', 'scripts/bundles.mjs', 'src/core', 'src/contract'];

const BUNDLES = [
  {
    title: 'the server',
    folder: nodeBundle.outdir,
    inputs: ['src/server', 'src/cli'],
    build: async () => (await import('esbuild')).build(nodeBundle),
  },
  {
    title: 'the web app',
    folder: 'dist/web',
    inputs: [
      'src/web',
      'vite.config.ts',
      'scripts/drawing.mjs',
      'scripts/emoji.mjs',
      'scripts/first-load.mjs',
      'scripts/page-zones.mjs',
      'scripts/service-worker.mjs',
    ],
    async build() {
      const { build } = await import('vite');
      await build({ logLevel: 'warn' });
      await build({ logLevel: 'warn', build: { ssr: 'drawing/draw-worker.ts' } });
      precompress('dist/web/assets');
    },
  },
];

function filesIn(path) {
  if (statSync(path).isFile()) return path.includes('.test.') ? [] : [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** Compresses the files once, at build time, so that the server never has to. */
function precompress(folder) {
  for (const file of filesIn(folder).filter((name) => /\.(js|json|css|svg)$/.test(name))) {
    writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
  }
}

/** Hashes the files' contents, not their times, because a checkout or a copy changes the times. */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export async function buildWhatIsStale({ force = false } = {}) {
  for (const { title, folder, inputs, build } of BUNDLES) {
    const stamp = join(folder, '.built-from');
    const current = fingerprint([...COMMON_INPUTS, ...inputs]);
    if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    say(`Building ${title}`);
    rmSync(folder, { recursive: true, force: true });
    await build();
    writeFileSync(stamp, current);
  }
}

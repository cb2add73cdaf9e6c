import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { covers } from './scripts/covers.mjs';
import { DRAWING_BUILD } from './scripts/drawing.mjs';
import { emoji } from './scripts/emoji.mjs';
import { FIRST_LOAD_CHUNKS, firstLoad } from './scripts/first-load.mjs';
import { pageZones } from './scripts/page-zones.mjs';
import { serviceWorker } from './scripts/service-worker.mjs';
import { LANGUAGES } from './src/contract/language.ts';

const api = { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, changeOrigin: false };

const forDrawing = { root: 'src/web', plugins: [react(), pageZones()], ...DRAWING_BUILD };

const forBrowsers = defineConfig({
  root: 'src/web',
  plugins: [react(), tailwindcss(), pageZones(), covers(), emoji(), firstLoad(LANGUAGES), serviceWorker()],
  // The content security policy allows no inlined font or script.
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: FIRST_LOAD_CHUNKS } } },
  },
  worker: { format: 'es' },
  // The Host header is kept, so that the server finds it equal to Origin.
  server: { proxy: { '/api/': api, '/ws': { ...api, ws: true } } },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? forDrawing : forBrowsers));

/**
 * Vite's settings for the second build of the web app, which the server runs to draw pages. It holds its libraries,
 * because an installed server has no development dependencies. A folder that starts with a dot is never served.
 */
export const DRAWING_BUILD = {
  ssr: { noExternal: true },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: '../../dist/web/.drawing',
    emptyOutDir: true,
    copyPublicDir: false,
    assetsInlineLimit: 0,
    minify: true,
    rolldownOptions: { output: { entryFileNames: '[name].mjs', codeSplitting: false } },
  },
};

import { COVER_NAMES, pathOfCover } from '../src/core/plans/covers/covers.ts';
import { drawCover } from '../src/core/plans/covers/drawings.ts';

/** A Vite plugin that serves each cover as an SVG file, so that no page's script has to carry the drawings. */
export function covers() {
  return {
    name: 'covers',
    generateBundle() {
      for (const name of COVER_NAMES)
        this.emitFile({ type: 'asset', fileName: pathOfCover(name).slice(1), source: drawCover(name) });
    },
    configureServer({ middlewares }) {
      for (const name of COVER_NAMES)
        middlewares.use(pathOfCover(name), (_, response) =>
          response.setHeader('content-type', 'image/svg+xml').end(drawCover(name)),
        );
    },
  };
}

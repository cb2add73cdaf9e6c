import type { PageToDraw } from '#contract/snapshot.ts';

// The few globals that components read while they render. Effects and handlers never run here, so they may use any.
// There is no `window` or `document`, because libraries look for those to learn that they are on a server.

const define = (globals: object) => {
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, writable: true });
};

define({
  matchMedia: () => ({ matches: false }),
  // A drawing makes no request. It names the reads that it lacks, and the server makes them.
  fetch: () => new Promise(() => {}),
});

export function standInFor({ url, acceptLanguage, userAgent }: PageToDraw): void {
  const languages = acceptLanguage.split(',').map((choice) => choice.replace(/;.*/, '').trim());
  define({ location: new URL(url), navigator: { languages, userAgent, maxTouchPoints: 0 } });
}

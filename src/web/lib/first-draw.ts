/**
 * True while the app makes a first render that should be whole, with no placeholder for code that is still loading.
 * The screen then goes straight from the server's drawing, or from the logo, to the page itself.
 */
export const firstDraw = { isWhole: import.meta.env.SSR };

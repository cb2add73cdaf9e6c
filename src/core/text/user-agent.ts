// The order matters: a browser's user agent may also name those below it, as Edge's names Chrome and Safari.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Names the browser and system, so that a person can recognise their device. The header itself is never stored. */
export function describeDevice(userAgent = '') {
  const firstOf = (patterns: Record<string, RegExp>) =>
    Object.keys(patterns).find((name) => patterns[name]?.test(userAgent)) ?? '';
  return { browser: firstOf(BROWSERS), system: firstOf(SYSTEMS) };
}

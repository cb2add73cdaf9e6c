import { escapeHtml } from '#server/platform/escape-html.ts';
import type { Wording } from './wording.ts';

/** The pages are opened from a disk, with none of the server's headers. They run no script and fetch nothing from the network. */
const POLICY = "default-src 'none'; img-src 'self' file: content:; style-src 'unsafe-inline'";

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 44rem; margin: 0 auto; padding: 1rem 1rem 4rem; overflow-wrap: anywhere }
h1 { line-height: 1.2 }
h2 { font-size: 1.05rem; margin: 0 }
a { color: inherit }
article, details { margin-block: .75rem; padding: .85rem 1rem; border-radius: .75rem; background: #8881 }
article { content-visibility: auto; contain-intrinsic-size: auto 6rem }
summary { cursor: pointer; font-weight: 600 }
dl { display: grid; grid-template-columns: minmax(6rem, 32%) 1fr; gap: .2rem 1rem; margin: .4rem 0 0 }
@media (max-width: 30rem) { dl { grid-template-columns: 1fr; gap: 0 } dt { margin-top: .4rem; font-size: .85rem } }
dt, small { opacity: .75 }
dd, article p { margin: 0; white-space: pre-wrap }
img { display: block; max-width: 100%; max-height: 18rem; margin-top: .5rem; border-radius: .5rem }
nav a, nav span { display: flex; justify-content: space-between; gap: 1rem; padding: .65rem 0; border-bottom: 1px solid #8884 }
nav a { font-weight: 600 }
`;

export async function* writePage({ language }: Wording, title: string, body: AsyncIterable<string> | Iterable<string>) {
  yield `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<main>
<h1>${escapeHtml(title)}</h1>
`;
  yield* body;
  yield '</main>\n';
}

/** `file` is a path from the top of the archive, and the page that shows it is one folder down. */
export function writePhoto({ texts }: Wording, file: unknown): string {
  if (!file) return '';
  const path = escapeHtml(`../${file}`);
  return `<a href="${path}"><img src="${path}" alt="${texts.photo}" loading="lazy"></a>`;
}

/** What another app shares besides files. Most put their link in `text`, and many repeat their title there. */
export interface SharedText {
  title: string;
  text: string;
  url: string;
}

/** All of it as one message, with nothing said twice. */
export function joinSharedText({ title, text, url }: SharedText): string {
  const parts = [text.includes(title.trim()) ? '' : title, text, `${title} ${text}`.includes(url.trim()) ? '' : url];
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n');
}

/** For a form with three fields. A first line that is too long for a title stays in the note. */
export function splitSharedText(shared: SharedText, longestTitle: number) {
  const whole = joinSharedText(shared);
  const link = [shared.url, ...whole.split(/\s+/)].find((word) => /^https?:\/\/\S+$/i.test(word)) ?? '';
  const words = whole.replace(link, '').trim();
  const [firstLine = ''] = words.split('\n');
  const title = firstLine.length <= longestTitle ? firstLine : '';
  return { title: title.trim(), note: words.slice(title.length).trim(), link };
}

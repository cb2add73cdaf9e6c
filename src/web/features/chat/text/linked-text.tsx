import { splitLinks, type TextPart } from '#core/text/links.ts';
import { Paragraphs } from './paragraphs.tsx';

export function drawPart({ text, href }: TextPart) {
  if (!href) return text;
  return (
    <a href={href} dir="ltr" target="_blank" rel="noopener noreferrer" className="underline">
      {text}
    </a>
  );
}

export function LinkedText({ text }: { text: string }) {
  return <Paragraphs runs={splitLinks(text)} draw={drawPart} />;
}

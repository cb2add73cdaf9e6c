import { Parser } from 'htmlparser2';

/** Names lose their prefix: servers choose their own, and no two elements that we read share a name. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

const element = (name: string, attributes = {}): XmlElement => ({ name, attributes, children: [], text: '' });

/**
 * Gives the root element of each document, or none if one is cut short. The parser is lenient, because servers pass on
 * control characters that strict XML forbids. It never expands entities that a document defines.
 */
export function parseXml(bytes: Uint8Array): XmlElement[] {
  const document = element('');
  const open = [document];
  let isAtEnd = false;
  let isCutShort = false;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const child = element(name.slice(name.indexOf(':') + 1), attributes);
        open.at(-1)?.children.push(child);
        open.push(child);
      },
      ontext(text) {
        (open.at(-1) ?? document).text += text;
      },
      onclosetag() {
        open.pop();
        isCutShort ||= isAtEnd;
      },
    },
    { xmlMode: true },
  );
  parser.write(new TextDecoder().decode(bytes));
  isAtEnd = true;
  parser.end();
  return isCutShort ? [] : document.children;
}

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

export function textsOf(parent: XmlElement | undefined, name: string): string[] {
  return childrenOf(parent, name).map(({ text }) => text.trim());
}

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

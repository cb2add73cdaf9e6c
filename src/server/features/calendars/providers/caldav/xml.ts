import { Parser } from 'htmlparser2';
import { MEGABYTE } from '#contract/limits.ts';
import { SyncFailure } from '#server/features/calendars/sync-failure.ts';

/** Names lose their prefix: servers choose their own, and no two elements that we read share a name. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

const BYTES_A_STEP = 8 * 1024;

/** Only one child of the root is in memory at a time, so these bound the memory of parsing. */
const MAX_CHILD_BYTES = 20 * MEGABYTE;
const MAX_CHILD_PARTS = 200_000;
const MAX_DEPTH = 100;

/**
 * Reads a document in short steps, and gives the children of its root that each step completes. It throws if the root
 * has another name or is cut short. The parser is lenient, because servers pass on control characters that strict XML
 * forbids. It never expands entities that a document defines.
 */
export function* readChildren(
  bytes: Uint8Array,
  rootName: string,
): Generator<{ children: XmlElement[]; bytesRead: number }> {
  const open: XmlElement[] = [];
  const completed: XmlElement[] = [];
  let [hasRoot, childBytes, childParts] = [false, 0, 0];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' };
        if (!hasRoot && element.name !== rootName) throw new SyncFailure('calendar_incomplete');
        hasRoot = true;
        if (open.length > 1) open.at(-1)?.children.push(element);
        if (open.push(element) > MAX_DEPTH) throw new SyncFailure('calendar_too_complex');
        childParts++;
      },
      onattribute: () => childParts++,
      ontext(text) {
        const element = open.at(-1);
        if (element && open.length > 1) element.text += text;
        // Each line break may be an entity, which is a part of its own but takes far less memory than an element.
        childParts += 0.1;
      },
      onclosetag() {
        const element = open.pop();
        if (!element || open.length !== 1) return;
        completed.push(element);
        [childBytes, childParts] = [0, 0];
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start += BYTES_A_STEP) {
    childBytes += BYTES_A_STEP;
    if (childBytes > MAX_CHILD_BYTES || childParts > MAX_CHILD_PARTS) throw new SyncFailure('calendar_too_complex');
    parser.write(decoder.decode(bytes.subarray(start, start + BYTES_A_STEP), { stream: true }));
    yield { children: completed.splice(0), bytesRead: start + BYTES_A_STEP };
  }
  if (!hasRoot || open.length > 0) throw new SyncFailure('calendar_incomplete');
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

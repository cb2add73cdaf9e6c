import { SyncFailure } from '../../sync-failure.ts';
import { childrenOf, parseXml, textsOf, type XmlElement } from './xml.ts';

export interface Resource {
  href: string;
  /** Only when the server says that it could not give the resource at all. */
  status?: number;
  /** The server had an error of its own, over the resource or one of its properties. */
  hasFailed: boolean;
  /** Those that the server has. */
  properties: Map<string, XmlElement>;
}

export function parseMultistatus(bytes: Uint8Array): Resource[] {
  const root = parseXml(bytes);
  if (root?.name !== 'multistatus') throw new SyncFailure('calendar_incomplete');
  return childrenOf(root, 'response').map((response) => ({
    href: textsOf(response, 'href')[0] ?? '',
    status: statusOf(response),
    hasFailed: [response, ...propstatsOf(response)].some((part) => (statusOf(part) ?? 200) >= 500),
    properties: new Map(foundProperties(response).map((property) => [property.name, property])),
  }));
}

/** iCloud sometimes puts one `propstat` inside another. */
function propstatsOf(response: XmlElement): XmlElement[] {
  const outer = childrenOf(response, 'propstat');
  return [...outer, ...outer.flatMap((propstat) => childrenOf(propstat, 'propstat'))];
}

function foundProperties(response: XmlElement): XmlElement[] {
  return propstatsOf(response)
    .filter((propstat) => (statusOf(propstat) ?? 200) === 200)
    .flatMap((propstat) => childrenOf(propstat, 'prop'))
    .flatMap((prop) => prop.children);
}

function statusOf(parent: XmlElement): number | undefined {
  const code = textsOf(parent, 'status')[0]?.match(/\b\d{3}\b/)?.[0];
  return code ? Number(code) : undefined;
}

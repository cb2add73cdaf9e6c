import { SyncFailure } from '#server/features/calendars/sync-failure.ts';
import { childrenOf, parseXml, textsOf, type XmlElement } from './xml.ts';

export interface Resource {
  href: string;
  /** Set only when the server gives a status for the whole resource, as when it can't give it at all. */
  status?: number;
  /** Each status other than success that the server gave, for the resource or for some of its properties. */
  errors: number[];
  /** The properties that the server found, by name. */
  properties: Map<string, XmlElement>;
}

/** `bytes` are one reply, or several one after another. */
export function parseMultistatus(bytes: Uint8Array): Resource[] {
  const roots = parseXml(bytes);
  if (roots[0]?.name !== 'multistatus') throw new SyncFailure('calendar_incomplete');
  const responses = roots.flatMap((root) => childrenOf(root, 'response'));
  return responses.map((response) => ({
    href: textsOf(response, 'href')[0] ?? '',
    status: statusOf(response),
    errors: [response, ...propstatsOf(response)].map((part) => statusOf(part) ?? 200).filter((status) => status >= 300),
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

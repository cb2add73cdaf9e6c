import type { CalendarFile } from '#core/icalendar/calendar-file.ts';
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

/** What a reply says about one of the resources that it lists. It holds none of an event's text. */
export interface Entry {
  href: string;
  /** Set only when the server gives a status for the whole resource, and not for each of its properties. */
  status?: number;
  /**
   * `absent`: the server found neither the data nor anything else about the resource.
   * `omitted`: the server knows the resource, and gave no data and no error.
   * `refused`: the server gave an error other than "not found".
   */
  data: 'given' | 'absent' | 'omitted' | 'refused';
}

const NOT_FOUND = [404, 410];

/** Joins the events in replies to `REPORT` into one calendar file. It gives no file if there is no event. */
export function joinCalendarData(replies: Uint8Array): { files: CalendarFile[]; entries: Entry[] } {
  const resources = parseMultistatus(replies);
  const calendars = resources.map(calendarOf);
  const text = calendars.filter((calendar) => calendar).join('\r\n');
  return {
    files: text ? [{ name: '', bytes: new TextEncoder().encode(text) }] : [],
    entries: resources.map((resource, index) => ({
      href: resource.href,
      status: resource.status,
      data: calendars[index] ? 'given' : whyNoData(resource),
    })),
  };
}

/** Refuses data that is cut short, because the missing part would show as free time. */
function calendarOf({ properties }: Resource): string {
  const data = properties.get('calendar-data')?.text.trim() ?? '';
  if (data === '' || (/^BEGIN:VCALENDAR/i.test(data) && /END:VCALENDAR$/i.test(data))) return data;
  throw new SyncFailure('calendar_incomplete');
}

function whyNoData({ errors, properties }: Resource): Entry['data'] {
  if (errors.some((status) => !NOT_FOUND.includes(status))) return 'refused';
  return errors.length > 0 && properties.size === 0 ? 'absent' : 'omitted';
}

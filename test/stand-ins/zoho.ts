import { serveOnLoopback } from './loopback.ts';

export const ZOHO_CALENDAR = '/caldav/ana%40zoho.example/events/';

export const propstat = (status, properties) =>
  `<D:propstat><D:prop>${properties}</D:prop><D:status>HTTP/1.1 ${status}</D:status></D:propstat>`;
export const wholeStatus = (status) => `<D:status>HTTP/1.1 ${status}</D:status>`;
export const ETAG = propstat(200, '<D:getetag>"1"</D:getetag>');
export const dataOf = (text) => propstat(200, `<C:calendar-data><![CDATA[${text}]]></C:calendar-data>`);

const href = (path) => `<D:href>${path.replaceAll('&', '&amp;')}</D:href>`;
const multistatus = (rows) => ({
  status: 207,
  body: `<?xml version="1.0"?><D:multistatus xmlns:D="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">${rows
    .map(([path, content]) => `<D:response>${href(path)}${content}</D:response>`)
    .join('')}</D:multistatus>`,
});

const DESCRIPTION = propstat(
  200,
  `<D:current-user-principal>${href('/me/')}</D:current-user-principal>
   <C:calendar-home-set>${href('/caldav/')}</C:calendar-home-set>
   <D:resourcetype><D:collection/><C:calendar/></D:resourcetype>`,
);

/**
 * A CalDAV server with one calendar whose query, like Zoho's, lists events without their data. Each of `account.events`
 * has the XML of its row in a multiget as `fetched`. It may also have its own `path`, and its row in a query as `listed`.
 */
export async function startZoho() {
  const account = { events: [] };
  const server = await serveOnLoopback(({ method, text }) => {
    if (method === 'PROPFIND') return multistatus([[ZOHO_CALENDAR, DESCRIPTION]]);
    const events = account.events.map((one, index) => ({ path: `${ZOHO_CALENDAR}${index}%40a&b.ics`, ...one }));
    if (text.includes('calendar-query')) return multistatus(events.map(({ path, listed = ETAG }) => [path, listed]));
    const asked = events.filter(({ path, fetched }) => fetched && text.includes(`>${path.replaceAll('&', '&amp;')}<`));
    // A reply need not spell an href as the request did.
    return multistatus(asked.map(({ path, fetched }) => [decodeURIComponent(path), fetched]));
  });
  return { ...server, account };
}

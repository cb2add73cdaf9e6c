import { createHash } from 'node:crypto';
import { serveOnLoopback } from './loopback.ts';

export const APPLE_LOGIN = { appleId: 'ana@icloud.example', appPassword: 'abcd-efgh-ijkl-mnop' };
export const APPLE_PRINCIPAL = '/1234567/principal/';

const HOME = '/1234567/calendars/';
const CALDAV = 'xmlns="urn:ietf:params:xml:ns:caldav"';
const SERVER = 'xmlns="http://calendarserver.org/ns/"';

const href = (target) => `<href xmlns="DAV:">${target}</href>`;
const propstat = (status, properties, nested = '') =>
  `<propstat><prop>${properties}</prop><status>HTTP/1.1 ${status}</status>${nested}</propstat>`;
const MISSING = propstat('404 Not Found', `<source ${SERVER}/><calendar-data ${CALDAV}/>`);
const found = (path, properties) => `<response>${href(path)}${propstat('200 OK', properties, MISSING)}</response>`;
const multistatus = (...responses) => ({
  status: 207,
  headers: { 'content-type': 'text/plain' },
  body: `<?xml version='1.0' encoding='UTF-8'?><multistatus xmlns="DAV:">${responses.join('')}</multistatus>`,
});

function describe({ id, name, events = [], holds = 'VEVENT', isShared, feed, withheld }) {
  const path = `${HOME}${encodeURIComponent(id)}/`;
  if (withheld?.as === 'response')
    return `<response>${href(path)}<status>HTTP/1.1 ${withheld.status}</status></response>`;
  if (withheld)
    return `<response>${href(path)}${propstat(withheld.status, '<resourcetype/><displayname/>')}</response>`;
  const type = feed ? `<subscribed ${SERVER}/>` : `<calendar ${CALDAV}/>`;
  return found(
    path,
    `<resourcetype><collection/>${type}</resourcetype><displayname>${name}</displayname>
     <supported-calendar-component-set ${CALDAV}><comp name='${holds}'/></supported-calendar-component-set>
     <getctag ${SERVER}>${createHash('sha1').update(events.join()).digest('hex')}</getctag>
     ${isShared ? `<schedule-calendar-transp ${CALDAV}><transparent/></schedule-calendar-transp>` : ''}
     ${feed ? `<source ${SERVER}>${href(feed)}</source>` : ''}`,
  );
}

/** One iCloud account, with the quirks that developers report. Each of a calendar's `events` is a whole VCALENDAR. */
export async function startIcloud(calendars) {
  const account = { password: APPLE_LOGIN.appPassword, host: 'p42-caldav.icloud.com' };

  function discover(path) {
    if (path === '/')
      return multistatus(found('/', `<current-user-principal>${href(APPLE_PRINCIPAL)}</current-user-principal>`));
    if (path !== APPLE_PRINCIPAL) return { status: 403 };
    const home = `<calendar-home-set ${CALDAV}>${href(`https://${account.host}:443${HOME}`)}</calendar-home-set>`;
    const addresses = `<calendar-user-address-set ${CALDAV}>${href('mailto:ana@me.example')}</calendar-user-address-set>`;
    return multistatus(found(path, home + addresses));
  }

  function list() {
    const events = `<supported-calendar-component-set ${CALDAV}><comp name='VEVENT'/></supported-calendar-component-set>`;
    return multistatus(
      found(HOME, `<resourcetype><collection/></resourcetype>${events}`),
      found(`${HOME}inbox/`, `<resourcetype><collection/><schedule-inbox ${CALDAV}/></resourcetype>`),
      ...calendars.map(describe),
    );
  }

  function report(path, query) {
    const calendar = calendars.find(({ id }) => decodeURIComponent(path) === `${HOME}${id}/`);
    if (!calendar) return { status: 403 };
    if (!query.includes('calendar-query') || !query.includes('name="VEVENT"')) return { status: 400 };
    const event = (text, index) =>
      found(`${path}${index}.ics`, `<calendar-data ${CALDAV}><![CDATA[${text}]]></calendar-data>`);
    return multistatus(found(path, '<getetag>"1"</getetag>'), ...(calendar.events ?? []).map(event));
  }

  const server = await serveOnLoopback(({ method, url, headers, text }) => {
    const [, host, path] = url.pathname.match(/^\/([^/]+)(.*)/);
    if (headers.authorization !== `Basic ${btoa(`${APPLE_LOGIN.appleId}:${account.password}`)}`) {
      const offers = ['X-MobileMe-AuthToken realm="MMCalDav"', 'Basic realm="MMCalDav"'];
      return { status: 401, headers: { 'www-authenticate': offers }, body: '<html>Unauthorized</html>' };
    }
    if (host === 'caldav.icloud.com') return discover(path);
    if (host !== account.host) return { status: 403 };
    return method === 'REPORT' ? report(path, text) : list();
  });

  return { ...server, standsFor: /^https:\/\/(p\d+-)?caldav\.icloud\.com$/, account, calendars };
}

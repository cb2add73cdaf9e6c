// People often paste the address of a calendar's web page in place of its feed's. A page is recognised by the shape of
// its path and not by its host, because Nextcloud and Exchange run under any name, and Google has several.

const NEXTCLOUD_PAGE = /^(.*?)(?:\/index\.php)?\/apps\/calendar\/(?:p|public|embed)\/([^/]+)/;
const NEXTCLOUD_FOLDER = /^(.*\/remote\.php\/dav\/(?:public-calendars|calendars\/[^/]+)\/[^/]+)\/?$/;
/** Nextcloud shows several calendars on one page by joining their tokens with hyphens. */
const NEXTCLOUD_TOKENS = /^\w{16}(?:-\w{16})+$/;
const GOOGLE_PAGE = /^(.*?\/calendar)(?:\/(?:u|b|hosted)\/[^/]+)?(?:\/(?:r|render|embed|htmlembed)(?:\/.*)?)?\/?$/;
const GOOGLE_PUBLIC_FEED = /\/calendar\/ical\/[^/]+\/public\/\w+\.ics$/;
const OUTLOOK_PAGE =
  /^(.*?)\/(?:owa\/calendar|calendar(?:\/\d+)?\/published)\/(.+)\/(?:index|(\w*calendar))\.html?\/?$/i;
const SUBSCRIPTION = /^(?:webcals?|https?):\/\//i;

/** The feed of each calendar that the page at this address shows. There are none if it is no page that we know. */
export function feedsOfPage(page: URL): URL[] {
  const feeds = [...nextcloudFeeds(page), ...googleFeeds(page), ...outlookFeeds(page)];
  return [...new Set(feeds.map(({ href }) => href))].map((href) => new URL(href));
}

/** Google answers at such an address only while the calendar is public. */
export function isGooglePublicFeed({ pathname }: URL): boolean {
  return GOOGLE_PUBLIC_FEED.test(pathname);
}

function nextcloudFeeds(page: URL): URL[] {
  const [, folder] = NEXTCLOUD_FOLDER.exec(page.pathname) ?? [];
  if (folder) return page.searchParams.has('export') ? [] : [onSameServer(page, folder, '?export')];
  const [, root, tokens] = NEXTCLOUD_PAGE.exec(page.pathname) ?? [];
  if (!tokens) return [];
  return (NEXTCLOUD_TOKENS.test(tokens) ? tokens.split('-') : [tokens]).map((token) =>
    onSameServer(page, `${root}/remote.php/dav/public-calendars/${token}`, '?export'),
  );
}

function googleFeeds(page: URL): URL[] {
  const [, root] = GOOGLE_PAGE.exec(page.pathname) ?? [];
  if (!root) return [];
  const ids = ['src', 'cid'].flatMap((name) => page.searchParams.getAll(name)).map(googleCalendarId);
  return ids.flatMap((id) => {
    // An "Add to Google Calendar" button gives the address of someone else's feed as the id.
    if (SUBSCRIPTION.test(id)) return URL.parse(id.replace(SUBSCRIPTION, 'https://')) ?? [];
    // Other sites also have a `/calendar?cid=42`, but a Google id always has an `@`.
    return id.includes('@') ? onSameServer(page, `${root}/ical/${encodeURIComponent(id)}/public/basic.ics`) : [];
  });
}

/** Google writes an id either as it is or in base64. An id looks like an e-mail address, and base64 has no `@`. */
function googleCalendarId(parameter: string): string {
  // Reading the query turned each `+` into a space, which neither form can hold.
  const written = parameter.replaceAll(' ', '+');
  const decoded = /^[\w+/-]+=*$/.test(written) ? Buffer.from(written, 'base64').toString() : '';
  return /^[\w.+#%'-]+@[\w.-]+$/.test(decoded) || SUBSCRIPTION.test(decoded) ? decoded : written;
}

function outlookFeeds(page: URL): URL[] {
  const [, root, calendar, name = 'calendar'] = OUTLOOK_PAGE.exec(page.pathname) ?? [];
  return calendar ? [onSameServer(page, `${root}/owa/calendar/${calendar}/${name}.ics`)] : [];
}

/** Keeps the user name and password that the page's address may hold. */
function onSameServer(page: URL, pathname: string, search = ''): URL {
  return Object.assign(new URL(page), { pathname, search, hash: '' });
}

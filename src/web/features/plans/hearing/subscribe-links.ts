/** For each calendar app, the address that opens it on its own question "Subscribe to this calendar?". */
export function subscribeLinksOf(feedUrl: string, name: string) {
  const webcal = feedUrl.replace(/^https?/, 'webcal');
  const outlookAt = (host: string) =>
    `https://${host}/calendar/0/addfromweb?url=${encodeURIComponent(feedUrl)}&name=${encodeURIComponent(name)}`;
  return {
    apple: webcal,
    // Google takes an https address here for the id of one of its own calendars.
    google: `https://calendar.google.com/calendar/r?cid=${encodeURIComponent(webcal)}`,
    outlook: outlookAt('outlook.live.com'),
    work: outlookAt('outlook.office.com'),
  };
}

import { splitLinks } from '#core/text/links.ts';

/**
 * Where a tap on a place leads: to the web address that it holds, or else to a search in the device's usual map.
 * A place with several addresses has no one link.
 */
export function linkOfPlace(place: string, userAgent: string): { href: string; isMap: boolean } | undefined {
  const [href, another] = splitLinks(place).flatMap((part) => part.href ?? []);
  if (href) return another ? undefined : { href, isMap: false };
  const isApple = /iPhone|iPad|Macintosh/.test(userAgent);
  const map = isApple ? 'https://maps.apple.com/?q' : 'https://www.google.com/maps/search/?api=1&query';
  return { href: `${map}=${encodeURIComponent(place)}`, isMap: true };
}

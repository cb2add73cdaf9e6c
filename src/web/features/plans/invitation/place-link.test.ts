import { expect, test } from 'vitest';
import { linkOfPlace } from './place-link.ts';

test.each([
  [
    'Fish & chips #2, Étretat',
    'Android',
    'https://www.google.com/maps/search/?api=1&query=Fish%20%26%20chips%20%232%2C%20%C3%89tretat',
  ],
  ['12 rue Oberkampf', 'iPhone', 'https://maps.apple.com/?q=12%20rue%20Oberkampf'],
  ['javascript:alert(1)', 'iPhone', 'https://maps.apple.com/?q=javascript%3Aalert(1)'],
  ['Call: https://meet.example.org/abc', 'iPhone', 'https://meet.example.org/abc'],
  ['www.example.org', '', 'https://www.example.org'],
  ['www.example.org or www.example.com', '', undefined],
])('the place "%s" on "%s" leads to %s', (place, userAgent, href) => {
  expect(linkOfPlace(place, userAgent)?.href).toBe(href);
});

import type { Component } from '../syntax/component.ts';

/**
 * An event's TRANSP, in the words of RFC 5545. vCalendar 1.0 writes 0 for an event that takes time and 1 for one that
 * does not. It leaves higher numbers to each program, so we can't take them to mean free.
 */
export function readTransparency(event: Component): string | undefined {
  const written = event.first('TRANSP')?.keyword();
  if (!written || !/^\d+$/.test(written)) return written;
  return Number(written) === 1 ? 'TRANSPARENT' : 'OPAQUE';
}

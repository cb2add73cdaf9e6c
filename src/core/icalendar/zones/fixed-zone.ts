import type { Zone } from '#core/time/zone.ts';

export function fixedZone(offset: number): Zone {
  return { offsetAt: () => offset };
}

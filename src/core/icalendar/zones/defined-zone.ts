import { DAY, type Instant } from '#core/time/instant.ts';
import type { Zone } from '#core/time/zone.ts';
import type { Budget } from '../budget.ts';
import type { Component } from '../syntax/component.ts';
import type { Warn } from '../warnings.ts';
import { type Observance, onsetsBetween, readObservance } from './observance.ts';

const SPAN = 366 * DAY;

export interface Change {
  at: Instant;
  offset: number;
}

/** The zone that a VTIMEZONE describes, worked out a year at a time: its rules often begin in 1601. */
export function definedZone(definition: Component, budget: Budget, warn: Warn): Zone | undefined {
  const observances = definition.children
    .flatMap((child) => readObservance(child, warn) ?? [])
    .sort((a, b) => a.start - b.start);
  const [earliest] = observances;
  if (!earliest) return undefined;
  const spans = new Map<number, Change[]>();
  return {
    offsetAt(instant) {
      const index = Math.floor(instant / SPAN);
      const changes = spans.get(index) ?? changesAround(observances, index * SPAN, earliest.start - DAY, budget);
      spans.set(index, changes);
      return lastChangeBy(changes, instant)?.offset ?? earliest.offsetFrom;
    },
  };
}

/** The changes of the span that begins at `start`, preceded by at least the one then in force, if there is one. */
function changesAround(observances: Observance[], start: Instant, origin: Instant, budget: Budget): Change[] {
  for (let from = start - SPAN; ; from -= 3 * (start - from)) {
    const changes = observances
      .flatMap((observance) =>
        onsetsBetween(observance, from, start + SPAN, budget).map((at) => ({ at, offset: observance.offsetTo })),
      )
      .sort((a, b) => a.at - b.at);
    if (from < origin || lastChangeBy(changes, start)) return changes;
  }
}

export function lastChangeBy(changes: Change[], instant: Instant): Change | undefined {
  let low = 0;
  for (let high = changes.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((changes[middle]?.at ?? Infinity) <= instant) low = middle + 1;
    else high = middle;
  }
  return changes[low - 1];
}

import clsx from 'clsx';
import { createContext, useContext } from 'react';
import type { Hours } from '#core/availability/day-view.ts';
import type { PlainDate } from '#core/time/plain-date.ts';

/** Something with a name, drawn over a day's free and busy times. */
export interface DayEntry extends Hours {
  key: string;
  title: string;
  isCertain: boolean;
}

export const DayEntries = createContext<(date: PlainDate) => DayEntry[]>(() => []);

export const lookOf = ({ isCertain }: DayEntry) =>
  clsx(
    'overflow-hidden rounded-sm border border-primary px-0.5 text-left font-semibold text-2xs',
    isCertain ? 'bg-primary text-on-primary' : 'bg-card',
  );

const MOST_TITLES = 2;

export function EntryTitles({ date }: { date: PlainDate }) {
  // An entry that takes two stretches of the day is named only once.
  const entries = [...new Map(useContext(DayEntries)(date).map((entry) => [entry.title, entry])).values()];
  return (
    <>
      {entries.slice(0, MOST_TITLES).map((entry) => (
        <bdi key={entry.key} className={clsx(lookOf(entry), 'mt-0.5 truncate')}>
          {entry.title}
        </bdi>
      ))}
      {entries.length > MOST_TITLES && <span className="text-2xs">{`+${entries.length - MOST_TITLES}`}</span>}
    </>
  );
}

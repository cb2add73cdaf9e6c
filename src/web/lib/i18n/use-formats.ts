import { createContext, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { createFormats, type Formats, localeFor, type Region } from './formats.ts';

/** The account's zone, clock and first weekday. Every time is shown by these, whatever the device's settings. */
export const RegionContext = createContext<Region>({ timeZone: 'UTC', weekStart: 'auto', clock: 'auto' });

/** All components share one set of formats, because each cell of a calendar asks for it. */
let latest: { language: string; region: Region; formats: Formats } | undefined;

export function useFormats(): Formats {
  const { language } = useTranslation().i18n;
  const region = useContext(RegionContext);
  if (latest?.language !== language || latest.region !== region)
    latest = { language, region, formats: createFormats(localeFor(language, navigator.languages), region) };
  return latest.formats;
}

import { createContext, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { createFormats, type Formats, localeFor, type Region } from './formats.ts';

/** How every time is shown: as the account says, whatever the device does. */
export const RegionContext = createContext<Region>({ timeZone: 'UTC', weekStart: 'auto', clock: 'auto' });

/** Shared, as a calendar asks once for each of its cells. */
let latest: { language: string; region: Region; formats: Formats } | undefined;

export function useFormats(): Formats {
  const { language } = useTranslation().i18n;
  const region = useContext(RegionContext);
  if (latest?.language !== language || latest.region !== region)
    latest = { language, region, formats: createFormats(localeFor(language, navigator.languages), region) };
  return latest.formats;
}

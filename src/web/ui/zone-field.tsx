import type { ComponentProps } from 'react';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { SelectField } from './field.tsx';

export function ZoneField(props: ComponentProps<typeof SelectField> & { value: string }) {
  // The browser's list leaves out aliases, such as America/Montreal, and UTC. It may also be newer than our rules.
  const zones = [...new Set([props.value, 'UTC', ...Intl.supportedValuesOf('timeZone').filter(isIanaZone)])].sort();
  return (
    <SelectField {...props}>
      {zones.map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll('_', ' ')}
        </option>
      ))}
    </SelectField>
  );
}

import type { ComponentProps } from 'react';
import { isIanaZone } from '#core/time/iana-zone.ts';
import { Options, SelectField } from './field.tsx';

export function ZoneField(props: ComponentProps<typeof SelectField> & { value: string }) {
  // The browser's list leaves out aliases, such as America/Montreal, and UTC. It may also be newer than our rules.
  const zones = [...new Set([props.value, 'UTC', ...Intl.supportedValuesOf('timeZone').filter(isIanaZone)])].sort();
  return (
    <SelectField {...props}>
      <Options values={zones}>{(zone) => zone.replaceAll('_', ' ')}</Options>
    </SelectField>
  );
}

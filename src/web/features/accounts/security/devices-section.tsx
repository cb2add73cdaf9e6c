import { useQuery } from '@tanstack/react-query';
import { Monitor, Smartphone } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Device } from '#contract/accounts/credentials.ts';
import { patch } from '#web/lib/api/cache.ts';
import { read, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { Button } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';

const devicesQuery = read('/api/account/devices');

function DeviceRow({ device, onSignOut }: { device: Device; onSignOut: () => void }) {
  const { t } = useTranslation();
  const age = useFormats().ago(useNow() - Date.parse(device.seenAt));
  const name = [device.browser, device.system].filter(Boolean).join(' · ') || t('security.unknown_device');
  const Icon = /android|ios|iphone|ipad/i.test(device.system) ? Smartphone : Monitor;
  return (
    <Row
      leading={<IconTile icon={Icon} />}
      title={name}
      detail={device.isCurrent ? t('security.this_device') : t('security.seen', { age })}
    >
      {!device.isCurrent && <Button onClick={onSignOut}>{t('security.sign_out_device')}</Button>}
    </Row>
  );
}

export function DevicesSection() {
  const { t } = useTranslation();
  // Someone who opens this may be looking for an intruder, and must not see an old list.
  const devices = useQuery({ ...devicesQuery, staleTime: 0 });
  const signOut = useAction({
    run: (id: string) => send('DELETE /api/account/devices/:id', { params: { id } }),
    subject: (id) => ['device', id],
    preview: (id) => [patch(devicesQuery, (all) => all.filter((device) => device.id !== id))],
  });
  return (
    <Section title={t('security.devices_title')}>
      <Loaded query={devices}>
        {(all) => (
          <Rows>
            {all.map((device) => (
              <DeviceRow key={device.id} device={device} onSignOut={() => signOut.mutate(device.id)} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

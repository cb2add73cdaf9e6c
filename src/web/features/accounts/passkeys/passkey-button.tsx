import { Fingerprint } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button } from '#web/ui/button.tsx';
import { NEEDS_PASSKEYS } from './support.ts';

export function PasskeyButton(props: Omit<ComponentProps<typeof Button>, 'icon' | 'className'>) {
  return <Button {...props} icon={Fingerprint} className={NEEDS_PASSKEYS} />;
}

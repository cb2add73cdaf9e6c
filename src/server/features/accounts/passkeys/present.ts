import type { Config } from '#server/platform/config.ts';
import type { PasskeyRow } from '../rows.ts';
import { isUsable } from './site.ts';

export function presentPasskey(config: Config, passkey: PasskeyRow) {
  const { id, credentialId, name, domain, createdAt, usedAt } = passkey;
  const flags = { isUsable: isUsable(config, passkey), isBackedUp: passkey.isBackedUp === 1 };
  return { id, credentialId, name, domain, createdAt, usedAt, ...flags };
}

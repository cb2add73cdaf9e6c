import type { NewCredential } from '#contract/accounts/passkeys.ts';
import { describeDevice } from '#core/text/user-agent.ts';

/** The commonest keepers of passkeys, by the model number (AAGUID) that each reports. */
const KEEPERS: Record<string, string> = {
  'fbfc3007-154e-4ecc-8c0b-6e020557d7bd': 'iCloud',
  'ea9b8d66-4d01-1d21-3ce4-b6b48cb575d4': 'Google',
  '53414d53-554e-4700-0000-000000000000': 'Samsung Pass',
  '08987058-cadc-4b81-b6e1-30de50dcbe96': 'Windows Hello',
  '9ddd1817-af5a-4672-a2b9-3e3dd95000a9': 'Windows Hello',
  '6028b017-b1d4-4c02-b4b3-afcdafc96bb2': 'Windows Hello',
  'bada5566-a7aa-401f-bd96-45619a55120d': '1Password',
  'd548826e-79b4-db40-a3d8-11116f7e8349': 'Bitwarden',
};

/** Says where a passkey is kept, such as "iCloud · iPhone", in words that need no translation. */
export function defaultNameOf(model: string, { authenticatorAttachment }: NewCredential, userAgent?: string): string {
  const keeper = KEEPERS[model];
  // The passkey is on a security key or on a phone nearby, so the browser that asked for it says nothing of it.
  if (authenticatorAttachment === 'cross-platform') return keeper ?? '';
  const { browser, system } = describeDevice(userAgent);
  return [keeper ?? browser, system].filter((word) => word && !keeper?.startsWith(`${word} `)).join(' · ');
}

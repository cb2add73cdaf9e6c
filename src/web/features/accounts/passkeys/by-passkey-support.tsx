import type { ReactNode } from 'react';
import { NEEDS_PASSKEYS } from './support.ts';
import { useCanUsePasskeys } from './use-can-use-passkeys.ts';

/** For a form that is laid out differently without passkeys. The server draws both forms, and the browser shows its own. */
export function ByPasskeySupport({ children }: { children: (canUsePasskeys: boolean) => ReactNode }) {
  const canUsePasskeys = useCanUsePasskeys();
  if (!import.meta.env.SSR || !canUsePasskeys) return children(canUsePasskeys);
  return (
    <>
      <div className={NEEDS_PASSKEYS}>{children(true)}</div>
      <div className="in-data-no-passkeys:block hidden">{children(false)}</div>
    </>
  );
}

import { useState } from 'react';
import type { Person } from '#contract/accounts/accounts.ts';
import { fullName } from '#web/features/accounts/person.tsx';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { MoreButton } from './more-button.tsx';

const PersonMenu = lazyOverlay(async () => ({ default: (await import('./person-menu.tsx')).PersonMenu }), {
  texts: ['friends'],
  fallback: <span className="size-11 shrink-0" />,
});

/** `PersonMenu`, with its code fetched at the first press, because Home's first load has no room for it. */
export function LatePersonMenu({ person }: { person: Person }) {
  const [wasPressed, setPressed] = useState(false);
  if (wasPressed) return <PersonMenu person={person} startsOpen onClose={() => setPressed(false)} />;
  return <MoreButton name={fullName(person)} aria-haspopup="menu" onClick={() => setPressed(true)} />;
}

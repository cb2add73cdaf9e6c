import type { Plan } from '#contract/plans/shapes.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { useStore } from '#web/lib/store.ts';
import { justAsked } from '../use-create-poll.ts';

const ShareSheet = lazyOverlay(() => import('./share-sheet.tsx'), { texts: ['plans-asking'] });

const forget = () => justAsked.set(undefined);

/** Offers a poll's link to its host, once, when they come from the form. */
export function JustAsked({ plan }: { plan: Plan }) {
  return useStore(justAsked) === plan.id && <ShareSheet plan={plan} onClose={forget} />;
}

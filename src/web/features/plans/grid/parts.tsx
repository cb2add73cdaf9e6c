// Most plans are not grids, so the grid's code and texts load only for one that is.
import { lazyPart } from '#web/lib/lazy-part.tsx';
import { Skeleton } from '#web/ui/loading.tsx';

const fallback = <Skeleton className="h-96" />;

export const GridPanel = lazyPart(() => import('./grid-panel.tsx'), { texts: ['plans-grid'], fallback });
export const GuestGrid = lazyPart(() => import('./guest-grid.tsx'), { texts: ['plans-grid'], fallback });
export const GuestTimes = lazyPart(() => import('./guest-times.tsx'), { texts: ['plans-grid'], fallback });
export const GridCardBody = lazyPart(() => import('./card-body.tsx'), { texts: ['plans-grid'] });

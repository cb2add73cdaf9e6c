import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Layers, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Faces } from '#web/features/accounts/faces.tsx';
import { closeFirst } from '#web/features/friends/close-friends.ts';
import { friendsQuery } from '#web/features/friends/queries.ts';
import { groupsQuery } from '#web/features/groups/queries.ts';
import { lazyOverlay } from '#web/lib/lazy-overlay.tsx';
import { TOGGLE_CHIP } from '#web/ui/choice.tsx';
import { type Company, layOver } from './use-overlay.ts';

const OverlayDialog = lazyOverlay(() => import('./overlay-dialog.tsx'), { texts: ['friends'] });

const MOST_GROUPS = 4;
const MOST_CHIPS = 6;

const CHIP = `${TOGGLE_CHIP} shrink-0`;

/** A few groups and friends to lay over my calendar at one tap, and a sheet with all of them. */
export function OverlayChips({ chosen }: { chosen?: Company }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const friends = useQuery(friendsQuery).data;
  const groups = useQuery(groupsQuery).data ?? [];
  // The row keeps its height while it loads, so that the calendar does not jump.
  if (!friends) return <div className="h-11" />;
  const offers: Company[] = [
    ...groups
      .slice(0, MOST_GROUPS)
      .map(({ id, name }) => ({ kind: 'group' as const, id, name: name ?? '', people: [] })),
    ...closeFirst(friends).map((friend) => ({
      kind: 'friend' as const,
      id: friend.id,
      name: friend.firstName,
      people: [friend],
    })),
  ].slice(0, MOST_CHIPS);
  if (offers.length === 0) return null;
  const chips = chosen && !offers.some(({ id }) => id === chosen.id) ? [chosen, ...offers] : offers;
  return (
    <fieldset aria-label={t('overlay.title')}>
      <div className="-mx-4 -my-1 flex gap-2 overflow-x-auto px-4 py-1 [scrollbar-width:none] lg:flex-wrap">
        <button type="button" onClick={() => setOpen(true)} className={CHIP}>
          <Layers className="size-4" />
          {t('overlay.open')}
        </button>
        {chips.map((chip) => {
          const isChosen = chip.id === chosen?.id;
          const { people } = isChosen ? chosen : chip;
          return (
            <button
              key={chip.id}
              ref={isChosen ? keepInSight : undefined}
              type="button"
              aria-pressed={isChosen}
              onClick={() => layOver(isChosen ? undefined : chip)}
              className={clsx(
                CHIP,

                people.length > 0 && 'pl-2.5',
              )}
            >
              {people.length > 0 && <Faces people={people.slice(0, 3)} size="tiny" />}
              <bdi className="max-w-36 truncate">{chip.name}</bdi>
              {isChosen && <X className="size-4" />}
            </button>
          );
        })}
      </div>
      {isOpen && <OverlayDialog groups={groups} friends={friends} onClose={() => setOpen(false)} />}
    </fieldset>
  );
}

/** Scrolls the row, and never the page, until the chosen chip is whole. */
function keepInSight(chip: HTMLElement | null): void {
  const row = chip?.parentElement;
  if (!chip || !row) return;
  const beyond = chip.getBoundingClientRect().right - row.getBoundingClientRect().right;
  if (beyond > 0) row.scrollLeft += beyond + chip.offsetHeight;
}

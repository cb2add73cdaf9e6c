import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { LOOKS } from '#web/ui/choice.tsx';
import { Emoji } from '#web/ui/cover.tsx';
import { groupsQuery } from './queries.ts';

/** Any of these in the address already says whom a new plan is for. */
const AUDIENCE_PARAMS = ['conversation', 'with', 'again', 'idea'];

/**
 * Makes the plan or poll below it one of a group, whose members its form then offers. They need not be my friends, so
 * the form could not reach them otherwise. A second tap takes the choice back.
 */
export function GroupShortcuts() {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const [wasTapped, setTapped] = useState(false);
  const groups = useQuery(groupsQuery).data ?? [];
  const chosen = groups.find(({ id }) => id === params.get('conversation'));
  const isSettled = !wasTapped && AUDIENCE_PARAMS.some((name) => params.has(name));
  if (groups.length === 0 || (!chosen && isSettled)) return null;
  function toggle(id: string): void {
    setTapped(true);
    setSearchParams({ conversation: chosen ? undefined : id, without: undefined });
  }
  return (
    <div className="-mx-4 -mt-1 -mb-3 flex items-center gap-2 overflow-x-auto px-4 py-1 [scrollbar-width:none] lg:-mb-5 lg:flex-wrap">
      {!chosen && <span className="shrink-0 text-sm text-subtle">{t('planner.for_a_group')}</span>}
      {(chosen ? [chosen] : groups).map(({ id, name, look }) => {
        const label = t('planner.for_group', { name: name ?? '' });
        return (
          <button
            key={id}
            type="button"
            aria-label={label}
            aria-pressed={chosen !== undefined}
            className={clsx(
              LOOKS.chips.option,
              'hover:bg-secondary',
              chosen ? 'min-w-0 border-primary pr-3' : 'max-w-56 shrink-0',
            )}
            onClick={() => toggle(id)}
          >
            {look && <Emoji>{look.emoji}</Emoji>}
            <bdi className="truncate">{chosen ? label : name}</bdi>
            {chosen && <X className="size-4 shrink-0" />}
          </button>
        );
      })}
    </div>
  );
}

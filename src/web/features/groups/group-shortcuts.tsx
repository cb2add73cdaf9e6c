import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { setSearchParams } from '#web/lib/use-search-param.ts';
import { LOOKS } from '#web/ui/choice.tsx';
import { Emoji } from '#web/ui/cover.tsx';
import { conversationsQuery } from './queries.ts';

/** Any of these in the address already says whom a new plan is for. */
const AUDIENCE_PARAMS = ['conversation', 'with', 'again', 'idea'];

/**
 * Makes the plan or poll below it one of a group, whose members its form then offers. They need not be my friends, so
 * the form could not reach them otherwise. The choice is made once, as people ticked in one group can't be invited in another.
 */
export function GroupShortcuts() {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const groups = useQuery(conversationsQuery).data?.filter(({ kind }) => kind === 'group') ?? [];
  const chosen = groups.find(({ id }) => id === params.get('conversation'));
  if (chosen) {
    return (
      <p className="wrap-anywhere -mb-2 flex min-h-11 items-center gap-2 font-semibold text-sm lg:-mb-4">
        {chosen.look && <Emoji>{chosen.look.emoji}</Emoji>}
        {t('planner.for_group', { name: chosen.name ?? '' })}
      </p>
    );
  }
  if (groups.length === 0 || AUDIENCE_PARAMS.some((name) => params.has(name))) return null;
  return (
    <div className="-mx-4 -mt-1 -mb-3 flex items-center gap-2 overflow-x-auto px-4 py-1 [scrollbar-width:none] lg:-mb-5 lg:flex-wrap">
      <span className="shrink-0 text-sm text-subtle">{t('planner.for_a_group')}</span>
      {groups.map(({ id, name, look }) => (
        <button
          key={id}
          type="button"
          aria-label={t('planner.for_group', { name: name ?? '' })}
          className={clsx(LOOKS.chips.option, 'max-w-56 shrink-0 hover:bg-secondary')}
          onClick={() => setSearchParams({ conversation: id })}
        >
          {look && <Emoji>{look.emoji}</Emoji>}
          <bdi className="truncate">{name}</bdi>
        </button>
      ))}
    </div>
  );
}

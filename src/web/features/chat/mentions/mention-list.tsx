import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { fullName, PersonAvatar } from '#web/features/accounts/person.tsx';
import type { MentionOffers } from './use-mention-picker.ts';

/** Floats above the text box, so that the thread does not move as the list grows and shrinks. */
export function MentionList({ id, offers, total, active, optionIdOf, onPick }: MentionOffers) {
  const { t } = useTranslation();
  const activeId = active && optionIdOf(active);
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);
  return (
    <>
      <span aria-live="polite" className="sr-only">
        {active && t('mentions.offered', { count: total })}
      </span>
      {active && (
        // biome-ignore lint/a11y/noStaticElementInteractions: this only leaves the focus in the box, so that a phone's keyboard stays up
        <div
          onMouseDown={(event) => event.preventDefault()}
          className="absolute inset-x-0 bottom-full z-20 mb-3 max-w-sm select-none overflow-clip rounded-md border border-border bg-card shadow-float"
        >
          <div
            id={id}
            role="listbox"
            aria-label={t('mentions.list')}
            tabIndex={0}
            className="max-h-[min(15.5rem,30dvh)] scroll-py-1.5 overflow-y-auto overscroll-contain p-1.5"
          >
            {offers.map((person) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the text box has the focus, and takes the list's keys
              <div
                key={person.id}
                id={optionIdOf(person)}
                role="option"
                tabIndex={-1}
                aria-selected={person === active}
                onClick={() => onPick(person)}
                className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-sm px-2 text-sm hover:bg-wash aria-selected:bg-secondary"
              >
                <PersonAvatar person={person} size="small" />
                <bdi className="truncate font-semibold">{fullName(person)}</bdi>
                <span className="min-w-12 shrink-9 truncate text-subtle">{person.username}</span>
              </div>
            ))}
          </div>
          {total > offers.length && (
            <p className="border-border border-t px-3.5 py-1.5 text-subtle text-xs">
              {t('mentions.more', { shown: offers.length, total })}
            </p>
          )}
        </div>
      )}
    </>
  );
}

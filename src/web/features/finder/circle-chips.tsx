import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Faces } from '#web/features/accounts/faces.tsx';
import { fewNames } from '#web/lib/i18n/short-list.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { COVERED_LABEL, COVERING_INPUT, LOOKS } from '#web/ui/choice.tsx';
import { namerOf } from './names.ts';
import { PeopleDialog } from './people-dialog.tsx';
import { keyOf, type NamedCircle } from './use-circles.ts';
import { type Company, showCircle } from './use-company.ts';

const CHIP = clsx(LOOKS.chips.option, 'shrink-0');

/** Runs once the chosen chip has its faces, as they make it wider. It moves only the row, and never the page. */
function bringIntoRow(chip: HTMLElement | null): void {
  const row = chip?.parentElement;
  if (chip && row) row.scrollLeft = chip.offsetLeft - (row.clientWidth - chip.offsetWidth) / 2;
}

/** My groups and friends, one tap each, and a way to choose people one by one. */
export function CircleChips({ circles, company }: { circles: NamedCircle[]; company: Company }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const radios = useId();
  const [isChoosing, setChoosing] = useState(false);
  const { circle, chosen, conversation } = company;
  const chosenKey = keyOf(circle);
  const needsOwnChip = chosen.length > 0 && !circles.some(({ key }) => key === chosenKey);
  const ownName = conversation?.name ?? fewNames(formats, chosen.map(namerOf(chosen)));
  const chips = needsOwnChip ? [{ key: chosenKey, name: ownName, circle }, ...circles] : circles;
  return (
    <div className="flex items-center">
      <fieldset
        aria-label={t('planner.with')}
        className="relative -my-1 -ml-4 flex scroll-px-4 gap-2 overflow-x-auto py-1 pr-3 pl-4 [scrollbar-width:none] mask-r-from-[calc(100%-0.75rem)] lg:flex-wrap"
      >
        {chips.map(({ key, name, circle }) => {
          const hasFaces = key === chosenKey && chosen.length > 0;
          return (
            <label
              key={key}
              ref={hasFaces ? bringIntoRow : undefined}
              className={clsx(COVERED_LABEL, CHIP, 'max-w-[min(100%,16rem)]', hasFaces && 'pl-2.5')}
            >
              {hasFaces && <Faces people={chosen} limit={3} size="tiny" />}
              <bdi className="truncate">{name}</bdi>
              <input
                type="radio"
                name={radios}
                checked={key === chosenKey}
                onChange={() => showCircle(circle)}
                className={COVERING_INPUT}
              />
            </label>
          );
        })}
      </fieldset>
      <button
        type="button"
        onClick={() => setChoosing(true)}
        className={clsx(CHIP, 'gap-1! self-start px-3! hover:bg-secondary')}
      >
        <Plus className="size-4" />
        <span className="max-[22rem]:sr-only">{t('together.people')}</span>
      </button>
      {isChoosing && <PeopleDialog company={company} onClose={() => setChoosing(false)} />}
    </div>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '#web/ui/choice.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { ALL_DAY_CHOICES, type AllDayChoice } from './reader-messages.ts';

interface CalendarOptionsProps {
  name: string;
  hint?: string;
  isChosen: boolean;
  /** Left out where the provider decides by itself. */
  allDay?: AllDayChoice;
  onChoose: (isChosen: boolean) => void;
  onAllDay: (choice: AllDayChoice) => void;
  children?: ReactNode;
}

/** Whether one calendar counts, and whether its all-day events do. */
export function CalendarOptions({ name, hint, isChosen, allDay, onChoose, onAllDay, children }: CalendarOptionsProps) {
  const { t } = useTranslation();
  return (
    <fieldset aria-label={name} className="flex flex-col gap-3 rounded-md border border-border p-3">
      <Switch label={name} hint={hint} checked={isChosen} onChange={onChoose} />
      {isChosen && allDay && (
        <Choice
          label={t('import.all_day')}
          showsLabel
          look="segments"
          options={ALL_DAY_CHOICES}
          value={allDay}
          onChange={onAllDay}
        >
          {(choice) => t(`import.all_day_${choice}`)}
        </Choice>
      )}
      {isChosen && children}
    </fieldset>
  );
}

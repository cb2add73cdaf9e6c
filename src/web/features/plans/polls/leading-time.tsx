import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface LeadingTimeProps {
  title: ReactNode;
  detail?: ReactNode;
  /** False for a time that was picked out, but is not in the lead. Its card is not green. */
  isLeading?: boolean;
  /** Small buttons, for the card's corner. */
  corner?: ReactNode;
  /** The button that sets the date. */
  children?: ReactNode;
}

/** The card of the time that suits the most people, in either kind of poll. */
export function LeadingTime({ title, detail, isLeading = true, corner, children }: LeadingTimeProps) {
  const { t } = useTranslation();
  return (
    <fieldset
      aria-label={t('polls.shown')}
      className={clsx('flex min-w-0 flex-col gap-2.5 rounded-lg p-3.5', isLeading ? 'bg-(--heat-1)' : 'bg-inset')}
    >
      <div>
        {isLeading && <p className="sr-only">{t('polls.leading')}</p>}
        <div className="flex items-start justify-between gap-2">
          <p className="min-w-0 font-bold text-lg/6 first-letter:uppercase">{title}</p>
          {corner && <div className="-m-2.5 flex shrink-0">{corner}</div>}
        </div>
        <div className="mt-0.5 text-sm">{detail}</div>
      </div>
      {children}
    </fieldset>
  );
}

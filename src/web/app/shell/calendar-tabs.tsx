import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { LOOKS } from '#web/ui/choice.tsx';

const VIEWS = [
  { name: 'mine', href: '/calendar' },
  { name: 'together', href: '/available' },
] as const;

/** The two views of the Calendar tab. */
export function CalendarTabs() {
  const { t } = useTranslation();
  const [path] = useLocation();
  return (
    <div className={`${LOOKS.segments.group} w-full lg:w-80`}>
      {VIEWS.map(({ name, href }) => (
        <Link
          key={name}
          href={href}
          aria-current={path === href && 'page'}
          className={`${LOOKS.segments.option} basis-0 aria-[current=page]:bg-card aria-[current=page]:shadow-card`}
        >
          {t(`nav.${name}`)}
        </Link>
      ))}
    </div>
  );
}

import { Eye, EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { ViewAs } from '#contract/availability/view-as.ts';
import { TEXT_ACTION } from '#web/ui/button.tsx';
import { Section } from '#web/ui/section.tsx';

const SUBJECTS = ['identity', 'place', 'presence', 'receipts', 'email', 'contents'] as const;

/** What someone sees of me, besides my calendar. */
export function SeenBySection({ view }: { view: ViewAs }) {
  const { t } = useTranslation();
  const sees = {
    identity: true,
    place: view.isFriend,
    presence: view.seesPresence,
    receipts: view.seesReceipts,
    email: view.seesEmail,
    contents: false,
  };
  return (
    <Section title={t('view_as.besides', { name: view.person.firstName })}>
      <ul className="flex flex-col gap-3 text-sm">
        {SUBJECTS.map((subject) => (
          <li key={subject} className="flex items-center gap-3">
            {sees[subject] ? <Eye className="size-4 shrink-0" /> : <EyeOff className="size-4 shrink-0 text-subtle" />}
            <span className="grow">{t(`view_as.${subject}`)}</span>
            <span className={sees[subject] ? 'font-semibold' : 'text-subtle'}>
              {t(sees[subject] ? 'view_as.yes' : 'view_as.no')}
            </span>
          </li>
        ))}
      </ul>
      <Link href="/privacy" className={`${TEXT_ACTION} mt-1 self-start`}>
        {t('view_as.change')}
      </Link>
    </Section>
  );
}

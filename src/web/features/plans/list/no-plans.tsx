import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Look } from '#core/plans/covers/covers.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Cover, Emoji } from '#web/ui/cover.tsx';
import { Section } from '#web/ui/section.tsx';

/** Each of these titles suggests the look that it is shown with, in every language. */
const STARTERS = {
  dinner: { emoji: '🍝', cover: 'dinner' },
  drinks: { emoji: '🍹', cover: 'drinks' },
  film: { emoji: '🎬', cover: 'film' },
  sea: { emoji: '🌊', cover: 'seaside' },
} satisfies Record<string, Look>;

/** Offers a few plans to start from. */
export function NoPlans() {
  const { t } = useTranslation();
  return (
    <Section title={t('events.none')} hint={t('events.none_hint')}>
      <ul className="grid grid-cols-2 gap-3">
        {Object.entries(STARTERS).map(([name, look]) => {
          const title = t(`first_plans.${name as keyof typeof STARTERS}`);
          return (
            <li key={name}>
              <Link
                href={`/polls/new?${new URLSearchParams({ title })}`}
                className="block h-full rounded-lg hover:opacity-90"
              >
                <Cover
                  look={look}
                  top={<Emoji className="p-4 text-4xl">{look.emoji}</Emoji>}
                  className="h-full min-h-32 rounded-lg lg:min-h-40"
                >
                  <p className="font-bold text-lg/5">{title}</p>
                </Cover>
              </Link>
            </li>
          );
        })}
      </ul>
      <div className="flex flex-wrap gap-2 *:grow">
        <ButtonLink href="/polls/new">{t('events.ask_when')}</ButtonLink>
        <ButtonLink href="/events/new">{t('events.set_date')}</ButtonLink>
      </div>
    </Section>
  );
}

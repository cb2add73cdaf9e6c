import { Mail, MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Friend } from '#contract/friends/friends.ts';
import { Section } from '#web/ui/section.tsx';

/** The place and e-mail address that a friend has chosen to show. If they show neither, there is no card. */
export function AboutSection({ friend: { firstName: name, city, country, email } }: { friend: Friend }) {
  const { t } = useTranslation();
  const place = [city, country].filter(Boolean).join(', ');
  if (!place && !email) return null;
  return (
    <Section title={t('friends.about', { name })}>
      {place && (
        <p className="flex items-center gap-3">
          <MapPin className="size-5 shrink-0 text-subtle" />
          <bdi className="wrap-anywhere">{place}</bdi>
        </p>
      )}
      {email && (
        <a
          href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
          className="-my-2 flex min-h-11 items-center gap-3"
        >
          <Mail className="size-5 shrink-0 text-subtle" />
          <span className="wrap-anywhere underline">{email}</span>
        </a>
      )}
    </Section>
  );
}

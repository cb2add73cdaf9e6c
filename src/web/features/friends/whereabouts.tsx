import { Mail, MapPin } from 'lucide-react';
import type { Friend } from '#contract/friends/friends.ts';
import { mailLink } from '#web/lib/message-links.ts';

const ITEM = 'flex min-w-0 items-center gap-1.5';

/** The place and e-mail address that a friend has chosen to show. */
export function Whereabouts({ friend: { city, country, email } }: { friend: Friend }) {
  const place = [city, country].filter(Boolean).join(', ');
  return (
    <p className="wrap-anywhere flex flex-wrap justify-center gap-x-4 gap-y-1 text-sm empty:hidden lg:justify-start">
      {place && (
        <span className={ITEM}>
          <MapPin className="size-4 shrink-0 text-subtle" />
          <bdi>{place}</bdi>
        </span>
      )}
      {email && (
        <a href={mailLink({ to: email })} className={`${ITEM} -my-3 py-3 underline`}>
          <Mail className="size-4 shrink-0 text-subtle" />
          {email}
        </a>
      )}
    </p>
  );
}

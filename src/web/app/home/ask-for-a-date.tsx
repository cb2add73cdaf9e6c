import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { DARK_INK, LIGHT_INK } from '#core/plans/covers/covers.ts';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { Cover, Emoji } from '#web/ui/cover.tsx';

const LOOK = { cover: 'park', emoji: '👋' } as const;

/** Takes the place of the next plan while there is none. It needs neither a calendar nor a friend. */
export function AskForADate() {
  const { t } = useTranslation();
  const hasGuestLinks = useQuery(instanceQuery).data?.hasGuestLinks;
  return (
    <Cover
      look={LOOK}
      className="min-h-60 rounded-lg"
      top={<Emoji className="px-4 pt-5 pb-4 text-[3.25rem] lg:px-6 lg:pt-6">{LOOK.emoji}</Emoji>}
    >
      <h2 className="text-[1.625rem]/8">{t('home.ask')}</h2>
      <p className="mt-1 max-w-60">{t(hasGuestLinks ? 'home.ask_anyone' : 'home.ask_members')}</p>
      {/* A cover keeps its colours in every theme, so its button does too. */}
      <Link
        href="/polls/new"
        style={{ background: DARK_INK, color: LIGHT_INK, outlineColor: DARK_INK }}
        className={buttonClass({ variant: 'primary', className: 'mt-4 px-6' })}
      >
        {t('home.ask_action')}
      </Link>
    </Cover>
  );
}

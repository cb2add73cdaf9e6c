import { ArrowRight, CalendarDays, Lock, MessagesSquare, Sparkles, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { entryPath, startUrl } from '#web/features/accounts/login-link.ts';
import { OverlapPicture } from '#web/features/finder/overlap-picture.tsx';
import { InviterGreeting } from '#web/features/friends/inviter-greeting.tsx';
import { ButtonLink, buttonClass } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { LogoMark } from '#web/ui/logo.tsx';
import { DocumentTitle } from '#web/ui/page.tsx';
import { DemoVideo } from '../demo/demo-video.tsx';
import { InstallCard } from '../install/install-card.tsx';

export const LANDING_PATHS = ['/', '/calendar'];

const FEATURES = [
  { name: 'calendar', icon: CalendarDays, tone: 'tone-green' },
  { name: 'friends', icon: Users, tone: 'tone-coral' },
  { name: 'messaging', icon: MessagesSquare, tone: 'tone-notice' },
  { name: 'scheduling', icon: Sparkles, tone: 'tone-grey' },
] as const;

function StartButton() {
  const { t } = useTranslation();
  return (
    <a href={startUrl(useSearch())} className={buttonClass({ variant: 'primary', size: 'large' })}>
      {t('landing.start')}
      <ArrowRight className="size-5" />
    </a>
  );
}

/** The start buttons lead to the sign-up, so someone who has an account gets a way of their own. */
export function SignInLink() {
  const { t } = useTranslation();
  return (
    <ButtonLink href={entryPath('login', useSearch())} className="max-sm:px-3">
      {t('landing.sign_in')}
    </ButtonLink>
  );
}

export function LandingPage() {
  const { t } = useTranslation();
  return (
    <div className="flex flex-col gap-16 pt-6 lg:gap-24 lg:pt-16">
      <DocumentTitle>{t('landing.title')}</DocumentTitle>
      <div className="grid items-center gap-12 lg:grid-cols-[1.15fr_1fr]">
        <div className="flex flex-col items-start gap-6">
          <InviterGreeting />
          <h1 className="font-extrabold text-4xl sm:text-6xl">{t('landing.title')}</h1>
          <p className="max-w-lg text-lg text-subtle">{t('landing.pitch')}</p>
          <StartButton />
          <p className="flex items-center gap-2 text-sm text-subtle">
            <Lock className="size-4 shrink-0" />
            {t('landing.promise')}
          </p>
        </div>
        <OverlapPicture />
      </div>
      <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {FEATURES.map(({ name, icon: Icon, tone }) => (
          <Card key={name}>
            <span className={`grid size-12 place-items-center rounded-md ${tone}`}>
              <Icon />
            </span>
            <div>
              <h2 className="text-lg">{t(`landing.${name}_title`)}</h2>
              <p className="mt-1 text-sm text-subtle">{t(`landing.${name}_text`)}</p>
            </div>
          </Card>
        ))}
      </div>
      <DemoVideo />
      <InstallCard />
      <div className="flex flex-col items-center gap-5 rounded-lg bg-accent px-6 py-14 text-center">
        <LogoMark className="size-14" />
        <h2 className="text-3xl sm:text-4xl">{t('landing.closing_title')}</h2>
        <p className="text-subtle">{t('landing.closing_text')}</p>
        <StartButton />
      </div>
    </div>
  );
}

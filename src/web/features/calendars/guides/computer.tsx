import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Copy, Laptop, LoaderCircle, Mail } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useAccount } from '#web/features/accounts/account.tsx';
import { copyLink } from '#web/features/friends/copy-link.ts';
import { ShareButton } from '#web/features/friends/share-button.tsx';
import { read } from '#web/lib/api/client.ts';
import { platform } from '#web/lib/device/platform.ts';
import { mailLink } from '#web/lib/message-links.ts';
import { AnswerButton } from '#web/ui/answer-button.tsx';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { goToStep } from '../adding.ts';
import { sourcesQuery } from '../use-sources.ts';
import { awaitComputer } from './awaited.ts';
import { addressOf, type Way } from './steps.ts';

/** "Finish on my computer", on a phone or a tablet. */
export function ComputerOffer({ way, reason }: { way: Way; reason: string }) {
  const { t } = useTranslation();
  const { id } = useAccount().user;
  const sources = useQuery(sourcesQuery).data;
  if (platform() === 'desktop') return null;
  return (
    <AnswerButton
      leading={<Laptop className="mx-1 size-6 shrink-0" />}
      title={t('computer.title')}
      detail={reason}
      trailing={<ChevronRight className="size-5 shrink-0 text-subtle" />}
      disabled={!sources}
      onClick={() => {
        awaitComputer(id, way, sources ?? []);
        goToStep('computer');
      }}
    />
  );
}

/** The address signs nobody in, so this says how the person will do that on a computer that has never seen them. */
function SignInHint() {
  const { t } = useTranslation();
  const { email, hasPassword } = useAccount().user;
  const providers = useQuery({ ...read('/api/account/providers'), enabled: !hasPassword }).data;
  if (hasPassword) return t('computer.with_password', { email });
  return providers && t(providers.length > 0 ? 'computer.with_provider' : 'computer.with_passkey', { email });
}

/** The address to open on a computer, and the ways to get it there. */
export function ComputerAddress({ way, onLater }: { way: Way; onLater: () => void }) {
  const { t } = useTranslation();
  const { email } = useAccount().user;
  const url = addressOf(way);
  const subject = t('computer.subject');
  return (
    <>
      <div className="rounded-lg bg-(--tint-2) px-4 pt-6 pb-5">
        <div className="mx-3 grid min-h-28 place-items-center rounded-t-md border-4 border-foreground border-b-0 bg-card p-3">
          <p className="wrap-anywhere select-all text-center font-semibold text-lg/tight max-[22rem]:text-sm">
            {/* A browser tries HTTPS by itself, so only plain HTTP needs typing. */}
            {location.protocol === 'https:' ? location.host : location.origin}
            <span className="inline-block">{new URL(url).pathname}</span>
          </p>
        </div>
        <div className="h-2.5 rounded-t-[2px] rounded-b-md bg-foreground" />
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button icon={Copy} onClick={() => copyLink(url)}>
          {t('invite.copy')}
        </Button>
        <ButtonAnchor icon={Mail} href={mailLink({ to: email, subject, body: url })}>
          {t('computer.mail')}
        </ButtonAnchor>
        <ShareButton title={subject} url={url} />
      </div>
      <p className="wrap-anywhere text-sm text-subtle">
        <SignInHint />
      </p>
      <p className="flex items-center gap-2.5 font-semibold text-sm">
        <LoaderCircle className="size-4 shrink-0 motion-safe:animate-spin" />
        {t('computer.waiting')}
      </p>
      <Button variant="primary" onClick={onLater}>
        {t('computer.later')}
      </Button>
    </>
  );
}

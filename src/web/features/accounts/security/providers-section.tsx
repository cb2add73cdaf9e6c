import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProviderId } from '#contract/accounts/credentials.ts';
import { read, send, urlOf } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { toast } from '#web/lib/toast.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';
import { Button, ButtonAnchor } from '#web/ui/button.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Section } from '#web/ui/section.tsx';
import { instanceQuery } from '../instance.ts';
import { useUsablePasskeys } from '../passkeys/queries.ts';
import { ProofDialog } from './proof-dialog.tsx';

/** It settles only if the browser comes back. Closing the sheet sooner would go back in the history, and stop it leaving. */
function leaveFor(href: string): Promise<unknown> {
  location.assign(href);
  return new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
}

function ProviderRow({ id, name, isLinked }: { id: ProviderId; name: string; isLinked: boolean }) {
  const { t } = useTranslation();
  const params = { provider: id };
  const unlink = useAction({
    run: () => send('DELETE /api/account/providers/:provider', { params }),
  });
  const isJustLinked = useSearchParam('linked')[0] === id && isLinked;
  useEffect(() => {
    if (!isJustLinked) return;
    toast({ title: t('security.now_linked', { name }) });
    setSearchParams({ linked: undefined });
  }, [isJustLinked, name, t]);
  const href = urlOf('/api/auth/providers/:provider', { params, query: { link: 'true' } });
  const question = { title: t('proof.link_title', { name }), description: t('proof.link_hint') };
  const hasPasskey = useUsablePasskeys().length > 0;
  const linkButton = hasPasskey ? (
    <DialogButton
      dialog={(close) => (
        <ProofDialog {...question} action={t('security.link')} run={() => leaveFor(href)} onClose={close} />
      )}
    >
      {t('security.link')}
    </DialogButton>
  ) : (
    <ButtonAnchor href={href}>{t('security.link')}</ButtonAnchor>
  );
  return (
    <li className="flex items-center justify-between gap-3">
      <p className="min-w-0 text-sm">
        <span className="block font-semibold">{name}</span>
        <span className="text-subtle">{t(isLinked ? 'security.linked' : 'security.not_linked')}</span>
      </p>
      {isLinked ? (
        <Button isBusy={unlink.isPending} onClick={() => unlink.mutate()}>
          {t('security.unlink')}
        </Button>
      ) : (
        linkButton
      )}
    </li>
  );
}

export function ProvidersSection() {
  const { t } = useTranslation();
  const offered = useQuery(instanceQuery).data?.signInProviders ?? [];
  const linked = useQuery({ ...read('/api/account/providers'), enabled: offered.length > 0 });
  if (offered.length === 0) return null;
  return (
    <Section title={t('security.providers_title')}>
      <Loaded query={linked}>
        {(mine) => (
          <ul className="flex flex-col gap-4">
            {offered.map(({ id, name }) => (
              <ProviderRow key={id} id={id} name={name} isLinked={mine.some(({ provider }) => provider === id)} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Fingerprint, Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Passkey } from '#contract/accounts/passkeys.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { useNow } from '#web/lib/use-now.ts';
import { setSearchParams, useSearchParam } from '#web/lib/use-search-param.ts';
import { Button } from '#web/ui/button.tsx';
import { DialogRow } from '#web/ui/dialog-row.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { IconTile } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';
import { Section } from '#web/ui/section.tsx';
import { useChangeSettings } from '../use-change-settings.ts';
import { AddDialog } from './add-dialog.tsx';
import { PasskeyDialog } from './passkey-dialog.tsx';
import { passkeysQuery } from './queries.ts';
import { NEEDS_PASSKEYS } from './support.ts';
import { useCanUsePasskeys } from './use-can-use-passkeys.ts';

function PasskeyRow({ passkey }: { passkey: Passkey }) {
  const { t } = useTranslation();
  const [formats, now] = [useFormats(), useNow()];
  const { name, domain, isUsable, createdAt, usedAt } = passkey;
  const use = usedAt ? t('security.seen', { age: formats.ago(now - Date.parse(usedAt)) }) : t('passkeys.unused');
  const detail = (
    <>
      <span className="block">{t('passkeys.made', { date: formats.dateOf(Date.parse(createdAt)) })}</span>{' '}
      <span className="wrap-anywhere block">{isUsable ? use : t('passkeys.other_domain', { domain })}</span>
    </>
  );
  return (
    <DialogRow
      leading={<IconTile icon={Fingerprint} tint={isUsable ? 3 : undefined} />}
      title={<bdi className="wrap-anywhere inline-block">{name || t('passkeys.one')}</bdi>}
      detail={detail}
      dialog={(close) => <PasskeyDialog passkey={passkey} onClose={close} />}
    />
  );
}

/** Home's offer leads here with `?add=passkey`. Whatever the person then decides, it is not made again. */
function useOffer(open: (isOpen: true) => void): void {
  const isFollowed = useSearchParam('add')[0] === 'passkey';
  const changeSettings = useChangeSettings();
  useEffect(() => {
    if (!isFollowed) return;
    setSearchParams({ add: undefined });
    changeSettings({ isPasskeyOffered: false });
    open(true);
  }, [isFollowed, changeSettings, open]);
}

/** Where passkeys can't be used, those that exist are still listed, so that they can be removed. */
export function PasskeysSection() {
  const { t } = useTranslation();
  const canAdd = useCanUsePasskeys();
  // Someone who opens this may be looking for an intruder's passkey, and must not see an old list.
  const passkeys = useQuery({ ...passkeysQuery, staleTime: 0 });
  const [isAdding, setAdding] = useState(false);
  useOffer(setAdding);
  const hasAny = Boolean(passkeys.data?.length);
  if (!canAdd && !hasAny) return null;
  return (
    <Section
      title={t('passkeys.title')}
      hint={hasAny ? undefined : t('passkeys.hint')}
      className={hasAny ? undefined : NEEDS_PASSKEYS}
    >
      <Loaded query={passkeys}>
        {(all) => (
          <Rows>
            {all.map((passkey) => (
              <PasskeyRow key={passkey.id} passkey={passkey} />
            ))}
          </Rows>
        )}
      </Loaded>
      {canAdd && (
        <Button icon={Plus} className={`${NEEDS_PASSKEYS} sm:self-start`} onClick={() => setAdding(true)}>
          {t('passkeys.add')}
        </Button>
      )}
      {canAdd && isAdding && <AddDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Download, FileJson, ShieldCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { DATA_SECTIONS } from '#contract/personal-data/sections.ts';
import { read, urlOf } from '#web/lib/api/client.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { ButtonAnchor } from '#web/ui/button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/section.tsx';

export function HoldingsSection() {
  const { t } = useTranslation();
  const formats = useFormats();
  // Always read afresh, because almost any action changes one of these counts.
  const holdings = useQuery({ ...read('/api/account/holdings'), staleTime: 0 });
  return (
    <Section>
      <Notice icon={ShieldCheck}>{t('my_privacy.never_held')}</Notice>
      <div className="flex flex-col gap-2 sm:flex-row">
        <ButtonAnchor href={urlOf('/api/account/archive')} download variant="primary" icon={Download}>
          {t('my_privacy.download')}
        </ButtonAnchor>
        <ButtonAnchor href={urlOf('/api/account/export')} download icon={FileJson}>
          {t('my_privacy.download_json')}
        </ButtonAnchor>
      </div>
      <p className="text-sm text-subtle">{t('my_privacy.downloads_hint')}</p>
      <Loaded query={holdings}>
        {(counts) => (
          <dl className="grid gap-x-10 text-sm md:grid-cols-2">
            {DATA_SECTIONS.map((section) => (
              <div
                key={section}
                className="grid grid-cols-[1fr_auto] content-start gap-x-3 border-border border-b py-2.5"
              >
                <dt className="font-semibold">{t(`holding_names.${section}`)}</dt>
                <dd className="font-semibold tabular-nums">{formats.number(counts[section])}</dd>
                <dd className="col-span-2 text-subtle">{t(`holding_hints.${section}`)}</dd>
              </div>
            ))}
          </dl>
        )}
      </Loaded>
    </Section>
  );
}

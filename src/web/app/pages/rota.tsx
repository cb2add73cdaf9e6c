import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { RotaEditor } from '#web/features/availability/routine/rota-editor.tsx';
import { NoSourceNotice } from '#web/features/calendars/source-notices.tsx';
import { read } from '#web/lib/api/client.ts';
import { BackLink } from '#web/ui/icon-button.tsx';
import { Loaded } from '#web/ui/loaded.tsx';
import { Page } from '#web/ui/page.tsx';

export default function RotaPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('rota.title')} leading={<BackLink label={t('calendar.open')} href="/calendar" />}>
      <NoSourceNotice />
      <Loaded query={useQuery(read('/api/routine/rota'))}>{({ rota }) => <RotaEditor saved={rota} />}</Loaded>
    </Page>
  );
}

import { useTranslation } from 'react-i18next';
import { Card } from '#web/ui/card.tsx';
import { InstallButton } from './install-button.tsx';

export function InstallCard() {
  const { t } = useTranslation();
  return (
    <Card>
      <div className="flex flex-wrap items-center gap-4">
        <img src="/icons/192.png" alt="" loading="lazy" className="size-14 rounded-md shadow-card" />
        <div className="min-w-0 grow-[99] basis-44">
          <h2 className="text-lg">{t('install.title')}</h2>
          <p className="mt-1 text-sm text-subtle">{t('install.hint')}</p>
        </div>
        <InstallButton className="grow" />
      </div>
    </Card>
  );
}

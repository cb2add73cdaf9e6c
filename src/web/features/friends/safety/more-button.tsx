import { Ellipsis } from 'lucide-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';

export function MoreButton({ name, ...props }: { name: string } & ComponentProps<'button'>) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      aria-label={t('safety.more', { name })}
      className="grid size-11 shrink-0 place-items-center rounded-full hover:bg-secondary"
      {...props}
    >
      <Ellipsis className="size-5" />
    </button>
  );
}

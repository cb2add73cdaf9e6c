import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { instanceQuery } from '#web/features/accounts/instance.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { MAIN_ACTION } from '#web/ui/page.tsx';
import { OverlapPicture } from './overlap-picture.tsx';
import { usePlanParams } from './plan-params.ts';
import type { Company } from './use-company.ts';

/** Stands in for the grid of someone who has no friend and no group yet. */
export function NobodyYet({ company }: { company: Company }) {
  const { t } = useTranslation();
  const params = usePlanParams(company);
  const hasGuestLinks = useQuery(instanceQuery).data?.hasGuestLinks;
  return (
    <div className="grid items-center gap-x-12 gap-y-6 md:grid-cols-2">
      <OverlapPicture />
      <div {...MAIN_ACTION} className="flex flex-col gap-2 max-[23rem]:order-first">
        <h2 className="text-xl lg:text-3xl">{t('together.empty')}</h2>
        <p className="text-subtle">{t(hasGuestLinks ? 'together.empty_hint' : 'together.empty_hint_members')}</p>
        <div className="mt-2 flex flex-wrap gap-2 max-md:*:grow">
          {hasGuestLinks && (
            <ButtonLink href={`/polls/new?${params}`} variant="primary">
              {t('together.ask_by_link')}
            </ButtonLink>
          )}
          <ButtonLink href="/friends" variant={hasGuestLinks ? 'secondary' : 'primary'}>
            {t('together.invite')}
          </ButtonLink>
        </div>
      </div>
    </div>
  );
}

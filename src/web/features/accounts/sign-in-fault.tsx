import { useTranslation } from 'react-i18next';
import { SIGN_IN_FAULTS } from '#contract/accounts/sign-in-faults.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Notice } from '#web/ui/notice.tsx';

const FAULTS = [...new Set([...SIGN_IN_FAULTS, 'outside_redirect'] as const)];

/** Anyone can write an address, so only known faults are worded, and never in the address's own words. */
export function useSignInFault() {
  const [error] = useSearchParam('error');
  return FAULTS.find((fault) => fault === error);
}

export function FaultNotice({ fault }: { fault: ReturnType<typeof useSignInFault> }) {
  const { t } = useTranslation();
  return fault && <Notice tone="error">{t(`sign_in_faults.${fault}`)}</Notice>;
}

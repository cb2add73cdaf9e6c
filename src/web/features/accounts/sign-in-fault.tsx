import { useTranslation } from 'react-i18next';
import { SIGN_IN_FAULTS } from '#contract/accounts/sign-in-faults.ts';
import { useSearchParam } from '#web/lib/use-search-param.ts';
import { Notice } from '#web/ui/notice.tsx';

const FAULTS = [...new Set([...SIGN_IN_FAULTS, 'outside_redirect'] as const)];

/** The fault named in the URL, if it is a known one. Anyone can craft a URL, so its own text is never shown. */
export function useSignInFault() {
  const [error] = useSearchParam('error');
  return FAULTS.find((fault) => fault === error);
}

export function FaultNotice({ fault }: { fault: ReturnType<typeof useSignInFault> }) {
  const { t } = useTranslation();
  return fault && <Notice tone="error">{t(`sign_in_faults.${fault}`)}</Notice>;
}

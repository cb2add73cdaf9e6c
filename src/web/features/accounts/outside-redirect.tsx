import { ShieldCheck } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import { toast } from '#web/lib/toast.ts';

/** Says that a link to another site was ignored. Visitors are told at the sign-in page, which members never see. */
export default function OutsideRedirect({ to }: { to: string }) {
  const { t } = useTranslation();
  useEffect(() => toast({ icon: ShieldCheck, title: t('sign_in_faults.outside_redirect') }), [t]);
  return <Redirect to={to} replace />;
}

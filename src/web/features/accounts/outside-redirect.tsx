import { ShieldCheck } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import { toast } from '#web/lib/toast.ts';

/** A member never sees the sign-in page, which is where a visitor is told. */
export default function OutsideRedirect({ to }: { to: string }) {
  const { t } = useTranslation();
  useEffect(() => toast({ icon: ShieldCheck, title: t('sign_in_faults.outside_redirect') }), [t]);
  return <Redirect to={to} replace />;
}

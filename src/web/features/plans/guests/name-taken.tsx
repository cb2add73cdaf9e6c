import { KeyRound, LogIn, MessageCircle, UserPlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { entryPath } from '#web/features/accounts/login-link.ts';
import { isRefusedAs } from '#web/lib/api/error.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { IconTile, Row } from '#web/ui/row.tsx';
import { Rows } from '#web/ui/rows.tsx';

export const isNameTaken = (error: unknown) =>
  isRefusedAs(error, 'name_of_guest') || isRefusedAs(error, 'name_of_member');

interface NameTakenProps {
  plan: Plan;
  name: string;
  error: unknown;
  onInsist: () => void;
  onClose: () => void;
}

/** Asked before a second person of the same name is made. A name proves nothing, so no choice here opens the other's answer. */
export function NameTaken({ plan, name, error, onInsist, onClose }: NameTakenProps) {
  const { t } = useTranslation();
  const words = { name, host: plan.hostName };
  const signIn = entryPath('login', `${new URLSearchParams({ redirect_after: location.pathname })}`);
  const ways = isRefusedAs(error, 'name_of_member')
    ? [
        <Row
          key="account"
          leading={<IconTile icon={LogIn} tint={1} />}
          title={t('guests.taken.sign_in')}
          detail={t('guests.taken.sign_in_hint')}
          href={signIn}
        />,
      ]
    : [
        <Row
          key="link"
          leading={<IconTile icon={KeyRound} tint={1} />}
          title={t('guests.taken.link')}
          detail={t('guests.taken.link_hint')}
        />,
        <Row
          key="host"
          leading={<IconTile icon={MessageCircle} tint={2} />}
          title={t('guests.taken.ask', words)}
          detail={t('guests.taken.ask_hint', words)}
        />,
      ];
  return (
    <Dialog title={t('guests.taken.title', words)} description={t('guests.taken.hint')} onClose={onClose}>
      <Rows>{ways}</Rows>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={onClose}>{t('guests.taken.rename')}</Button>
        <Button icon={UserPlus} onClick={onInsist}>
          {t('guests.taken.insist')}
        </Button>
      </div>
    </Dialog>
  );
}

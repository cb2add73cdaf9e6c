import { LogOut } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { countUnsent, type Unsent } from '#web/lib/unsent.ts';
import { Button } from '#web/ui/button.tsx';
import { Question } from '#web/ui/confirm.tsx';
import { useAccount } from './account.tsx';
import { leaveAccount } from './leave-account.ts';

const KINDS = ['messages', 'drafts', 'changes'] as const;

/** Signing out erases what waits in this browser, so the button asks first if anything does. */
export function SignOutButton(look: Pick<ComponentProps<typeof Button>, 'variant' | 'className'>) {
  const { t } = useTranslation();
  const { user } = useAccount();
  const [unsent, setUnsent] = useState<Unsent>();
  const signOut = useAction({
    savesNothing: true,
    run: () => send('POST /api/auth/logout'),
    onSuccess: () => leaveAccount(t('auth.signed_out')),
  });

  async function begin() {
    const found = await countUnsent(user.id);
    if (KINDS.some((kind) => found[kind] > 0)) setUnsent(found);
    else signOut.mutate();
  }

  return (
    <>
      <Button {...look} icon={LogOut} isBusy={signOut.isPending} onClick={begin}>
        {t('auth.sign_out')}
      </Button>
      {unsent && (
        <Question
          title={t('sign_out.title')}
          description={t('sign_out.hint')}
          detail={
            <ul className="list-disc pl-5 font-semibold text-sm">
              {KINDS.filter((kind) => unsent[kind] > 0).map((kind) => (
                <li key={kind}>{t(`sign_out.${kind}`, { count: unsent[kind] })}</li>
              ))}
            </ul>
          }
          action={t('sign_out.anyway')}
          refusal={t('sign_out.stay')}
          onConfirm={() => signOut.mutate()}
          onClose={() => setUnsent(undefined)}
        />
      )}
    </>
  );
}

import { Copy, KeyRound, ShieldCheck, ShieldOff, UserCheck, UserX } from 'lucide-react';
import { DropdownMenu as Menu } from 'radix-ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account } from '#contract/admin/admin.ts';
import { copyLink } from '#web/features/friends/copy-link.ts';
import { MoreButton } from '#web/features/friends/safety/more-button.tsx';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { fieldsOf } from '#web/lib/api/writes.ts';
import { Button } from '#web/ui/button.tsx';
import { Confirm } from '#web/ui/confirm.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { LinkField } from '#web/ui/link-field.tsx';
import { MenuContent, MenuItem } from '#web/ui/menu.tsx';

const CHANGES = {
  suspend: { body: { isSuspended: true }, icon: UserX, variant: 'danger' },
  restore: { body: { isSuspended: false }, icon: UserCheck, variant: 'primary' },
  promote: { body: { isAdmin: true }, icon: ShieldCheck, variant: 'primary' },
  demote: { body: { isAdmin: false }, icon: ShieldOff, variant: 'danger' },
} as const;

interface ConfirmChangeProps {
  account: Account;
  change: keyof typeof CHANGES;
  children: (ask: () => void) => ReactNode;
}

function ConfirmChange({ account: { id, email }, change, children }: ConfirmChangeProps) {
  const { t } = useTranslation();
  const { body, variant } = CHANGES[change];
  const update = useAction({
    subject: fieldsOf(['user', id], body),
    run: () => send('PUT /api/admin/users/:id', { params: { id }, body }),
  });
  const action = t(`users.${change}`);
  return (
    <Confirm
      {...{ action, variant }}
      title={action}
      description={t(`users.${change}_hint`, { email })}
      onConfirm={() => update.mutate()}
    >
      {children}
    </Confirm>
  );
}

function StandingMenu({ account }: { account: Account }) {
  const { t } = useTranslation();
  const role = account.isAdmin ? 'demote' : 'promote';
  const access = account.isSuspended ? 'restore' : 'suspend';
  const menu = (askOfRole: () => void, askOfAccess: () => void) => (
    <Menu.Root modal={false}>
      <Menu.Trigger asChild>
        <MoreButton name={account.email} />
      </Menu.Trigger>
      <MenuContent>
        {(later) => (
          <>
            <MenuItem icon={CHANGES[role].icon} label={t(`users.${role}`)} onSelect={later(askOfRole)} />
            <MenuItem icon={CHANGES[access].icon} label={t(`users.${access}`)} onSelect={later(askOfAccess)} />
          </>
        )}
      </MenuContent>
    </Menu.Root>
  );
  return (
    <ConfirmChange account={account} change={role}>
      {(askOfRole) => (
        <ConfirmChange account={account} change={access}>
          {(askOfAccess) => menu(askOfRole, askOfAccess)}
        </ConfirmChange>
      )}
    </ConfirmChange>
  );
}

/** There is no WhatsApp button here, because it would put the secret link in a URL on someone else's site. */
function ResetLinkButton({ account: { id, email } }: { account: Account }) {
  const { t } = useTranslation();
  const make = useAction({ run: () => send('POST /api/admin/users/:id/reset-link', { params: { id } }) });
  const url = make.data?.url;
  return (
    <>
      <Button icon={KeyRound} className="grow" onClick={() => make.isPending || make.mutate()}>
        {t('users.reset_link')}
      </Button>
      {url && (
        <Dialog title={t('users.reset_link')} description={t('users.reset_hint', { email })} onClose={make.reset}>
          <LinkField label={t('users.link')} url={url} />
          <Button variant="primary" icon={Copy} onClick={() => copyLink(url)}>
            {t('invite.copy')}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function UserActions({ account }: { account: Account }) {
  return (
    <div className="flex gap-2 max-sm:w-full">
      <ResetLinkButton account={account} />
      <StandingMenu account={account} />
    </div>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { Confirm } from '#web/ui/confirm.tsx';
import { useBlock } from './use-blocks.ts';

interface ConfirmBlockProps {
  person: Person;
  onBlock?: () => void;
  children: (ask: () => void) => ReactNode;
}

export function ConfirmBlock({ person, onBlock, children }: ConfirmBlockProps) {
  const { t } = useTranslation();
  const block = useBlock(person);
  const confirm = () => {
    block.mutate();
    onBlock?.();
  };
  return (
    <Confirm
      title={t('safety.block_title', { name: person.firstName })}
      description={t('safety.block_hint')}
      action={t('safety.block')}
      onConfirm={confirm}
    >
      {children}
    </Confirm>
  );
}

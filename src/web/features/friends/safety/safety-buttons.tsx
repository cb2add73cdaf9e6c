import { Ban, Flag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Person } from '#contract/accounts/accounts.ts';
import { Button } from '#web/ui/button.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { ConfirmBlock } from './confirm-block.tsx';
import { ReportDialog } from './report-dialog.tsx';

export function SafetyButtons({ person, onBlock }: { person: Person; onBlock: () => void }) {
  const { t } = useTranslation();
  return (
    <div className="grid grid-cols-2 gap-2">
      <DialogButton icon={Flag} dialog={(close) => <ReportDialog person={person} onClose={close} />}>
        {t('safety.report')}
      </DialogButton>
      <ConfirmBlock person={person} onBlock={onBlock}>
        {(ask) => (
          <Button icon={Ban} onClick={ask}>
            {t('safety.block')}
          </Button>
        )}
      </ConfirmBlock>
    </div>
  );
}

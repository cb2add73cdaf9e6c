import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { languageOfSetting } from '#contract/language.ts';
import { DELETION_WORDS } from '#contract/personal-data/sections.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Card } from '#web/ui/card.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Form } from '#web/ui/form.tsx';
import { useAccount } from '../account.tsx';
import { leaveAccount } from '../leave-account.ts';

function DeletionDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const word = DELETION_WORDS[languageOfSetting(useAccount().settings.language)];
  const [typed, setTyped] = useState('');
  const erase = useAction({
    run: () => send('DELETE /api/account', { body: { confirmation: word } }),
    onSuccess: () => leaveAccount(t('deletion.done')),
    failure: false,
  });
  return (
    <Dialog role="alertdialog" title={t('deletion.question')} description={t('deletion.effects')} onClose={onClose}>
      <Form error={erase.error} onSubmit={() => erase.mutate()}>
        <TextField
          label={t('deletion.type_word', { word })}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onChange={setTyped}
        />
        <div className="grid grid-cols-2 gap-2">
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button type="submit" variant="danger" disabled={typed.trim() !== word} isBusy={erase.isPending}>
            {t('deletion.confirm')}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function DeletionCard() {
  const { t } = useTranslation();
  return (
    <Card title={t('deletion.title')} hint={t('deletion.hint')}>
      <div className="grid gap-2">
        <ButtonLink href="/privacy">{t('deletion.see_data')}</ButtonLink>
        <DialogButton variant="danger" icon={Trash2} dialog={(close) => <DeletionDialog onClose={close} />}>
          {t('deletion.action')}
        </DialogButton>
      </div>
    </Card>
  );
}

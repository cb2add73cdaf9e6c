import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { DialogButton } from '#web/ui/dialog-button.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { ReachChoice } from './reach-choice.tsx';
import { nameOfCalendar, type ShortCalendar } from './short-calendars.ts';

export interface ReachProps {
  source: Source;
  short: ShortCalendar;
}

export function ReachButton({ source, short }: ReachProps) {
  const { t } = useTranslation();
  return (
    <DialogButton dialog={(close) => <ReachDialog source={source} short={short} onClose={close} />}>
      {t(short.months ? 'reach.change' : 'reach.further')}
    </DialogButton>
  );
}

function ReachDialog({ source, short, onClose }: ReachProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const { calendarId } = short;
  const [months, setMonths] = useState(short.months);
  const save = useAction({
    run: () => send('PUT /api/calendar/sources/:id/reach', { params: { id: source.id }, body: { calendarId, months } }),
    onSuccess: onClose,
    failure: false,
  });
  return (
    <Dialog
      title={t('reach.title', { name: nameOfCalendar(source, calendarId) })}
      description={t('reach.warning')}
      onClose={onClose}
    >
      <Form error={save.error} onSubmit={save.mutate}>
        <ReachChoice found={short} months={months} onChange={setMonths} />
        {short.reason === 'outlook' && source.kind !== 'file' && <Notice>{t('reach.outlook_check')}</Notice>}
        <SubmitButton isBusy={save.isPending}>{t('common.save')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

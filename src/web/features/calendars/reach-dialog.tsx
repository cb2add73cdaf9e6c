import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useEdit } from '#web/lib/use-edit.ts';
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

export function ReachButton({ source, short, variant }: ReachProps & { variant?: 'quiet' }) {
  const { t } = useTranslation();
  return (
    <DialogButton variant={variant} dialog={(close) => <ReachDialog source={source} short={short} onClose={close} />}>
      {t(short.months ? 'reach.change' : 'reach.further')}
    </DialogButton>
  );
}

function ReachDialog({ source, short, onClose }: ReachProps & { onClose: () => void }) {
  const { t } = useTranslation();
  const { calendarId } = short;
  const { draft, change, submit, conflict } = useEdit({ months: short.months });
  const save = useAction({
    run: (body: Body<'PUT /api/calendar/sources/:id/reach'>) =>
      send('PUT /api/calendar/sources/:id/reach', { params: { id: source.id }, body }),
    onSuccess: onClose,
    failure: false,
  });
  function saveIfChanged(): void {
    const { months, seen } = submit();
    if (months === undefined) onClose();
    else save.mutate({ calendarId, months, seen });
  }
  return (
    <Dialog
      title={t('reach.title', { name: nameOfCalendar(source, calendarId) })}
      description={t('reach.warning')}
      onClose={onClose}
    >
      <Form error={save.error} conflict={conflict} onSubmit={saveIfChanged}>
        <ReachChoice found={short} months={draft.months} onChange={(months) => change({ months })} />
        {short.reason === 'outlook' && source.kind !== 'file' && <Notice>{t('reach.outlook_check')}</Notice>}
        <SubmitButton isBusy={save.isPending}>{t('common.save')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

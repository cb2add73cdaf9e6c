import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import type { Body } from '#web/lib/api/client.ts';
import { send } from '#web/lib/api/client.ts';
import { isConflict } from '#web/lib/api/error.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { AddressesField, addressFieldsIn, splitAddresses } from './addresses-field.tsx';
import { CalendarOptions } from './calendar-options.tsx';

interface Choices {
  addresses: string;
  [isSelected: `isSelected.${string}`]: boolean | undefined;
  [allDay: `allDay.${string}`]: Source['calendars'][number]['allDay'] | undefined;
}

export default function CalendarsDialog({ source, onClose }: { source: Source; onClose: () => void }) {
  const { t } = useTranslation();
  const shown: Choices = { addresses: source.addresses.join(', ') };
  for (const { id, isSelected, allDay } of source.calendars) {
    shown[`isSelected.${id}`] = isSelected;
    shown[`allDay.${id}`] = allDay;
  }
  const edit = useEdit(shown, {
    toBody: (draft) => ({ ...draft, addresses: splitAddresses(draft.addresses) }),
    describe: (field) =>
      field === 'addresses'
        ? `${t('link.addresses')} · ${shown.addresses || '–'}`
        : source.calendars.find(({ id }) => field.endsWith(`.${id}`))?.name,
  });
  const choiceIn = (choices: Omit<Choices, 'addresses'>, id: string) => ({
    id,
    isSelected: choices[`isSelected.${id}`],
    allDay: choices[`allDay.${id}`],
  });
  const calendars = source.calendars.map((calendar) => ({ ...calendar, ...choiceIn(edit.draft, calendar.id) }));
  const set = <Field extends keyof Choices>(field: Field, value: Choices[Field]) =>
    edit.change({ [field]: value } as Partial<Choices>);
  function submit(): void {
    const changes = edit.submit();
    const changed = source.calendars
      .map(({ id }) => choiceIn(changes, id))
      .filter(({ isSelected, allDay }) => (isSelected ?? allDay) !== undefined);
    save.mutate({ calendars: changed, addresses: changes.addresses, seen: changes.seen });
  }
  const save = useAction({
    run: (body: Body<'PUT /api/calendar/sources/:id/calendars'>) =>
      send('PUT /api/calendar/sources/:id/calendars', { params: { id: source.id }, body }),
    onSuccess: onClose,
    failure: false,
  });
  const isGoogle = source.kind === 'google';
  return (
    <Dialog title={source.name} description={t('connection.options_hint')} onClose={onClose}>
      <Form error={save.error} fields={addressFieldsIn(save.error)} conflict={edit.conflict} onSubmit={submit}>
        {calendars.map(({ id, name, isSelected, allDay }) => (
          <CalendarOptions
            key={id}
            name={(source.kind !== 'link' && name) || source.name}
            isChosen={isSelected === true}
            allDay={isGoogle ? undefined : allDay}
            onChoose={(isChosen) => set(`isSelected.${id}`, isChosen)}
            onAllDay={(choice) => set(`allDay.${id}`, choice)}
          />
        ))}
        {source.kind === 'link' && (
          <AddressesField
            source={source}
            value={edit.draft.addresses}
            onChange={(addresses) => edit.change({ addresses })}
            error={isConflict(save.error) ? undefined : save.error}
          />
        )}
        {isGoogle && <Notice>{t('google.all_day')}</Notice>}
        {!calendars.some(({ isSelected }) => isSelected) && (
          <Notice tone="warning">{t('connection.none_chosen')}</Notice>
        )}
        <SubmitButton isBusy={save.isPending}>{t('common.save')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

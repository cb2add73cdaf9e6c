import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Source } from '#contract/calendars/calendars.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { AddressesField, addressFieldsIn, splitAddresses } from './addresses-field.tsx';
import { CalendarOptions } from './calendar-options.tsx';

export default function CalendarsDialog({ source, onClose }: { source: Source; onClose: () => void }) {
  const { t } = useTranslation();
  const [calendars, setCalendars] = useState(source.calendars);
  const change = (id: string, changes: Partial<Source['calendars'][number]>) =>
    setCalendars(calendars.map((calendar) => (calendar.id === id ? { ...calendar, ...changes } : calendar)));
  const [addresses, setAddresses] = useState<string>();
  const save = useAction({
    run: () =>
      send('PUT /api/calendar/sources/:id/calendars', {
        params: { id: source.id },
        body: {
          calendars: calendars.map(({ id, isSelected, allDay }) => ({ id, isSelected, allDay })),
          addresses: splitAddresses(addresses),
        },
      }),
    onSuccess: onClose,
    failure: false,
  });
  const isGoogle = source.kind === 'google';
  return (
    <Dialog title={source.name} description={t('connection.options_hint')} onClose={onClose}>
      <Form error={save.error} fields={addressFieldsIn(save.error)} onSubmit={save.mutate}>
        {calendars.map(({ id, name, isSelected, allDay }) => (
          <CalendarOptions
            key={id}
            name={(source.kind !== 'link' && name) || source.name}
            isChosen={isSelected}
            allDay={isGoogle ? undefined : allDay}
            onChoose={(isChosen) => change(id, { isSelected: isChosen })}
            onAllDay={(choice) => change(id, { allDay: choice })}
          />
        ))}
        {source.kind === 'link' && (
          <AddressesField source={source} value={addresses} onChange={setAddresses} error={save.error} />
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

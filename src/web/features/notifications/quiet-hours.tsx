import { useTranslation } from 'react-i18next';
import type { Preferences } from '#contract/notifications/notifications.ts';
import { patch } from '#web/lib/api/cache.ts';
import { type Body, send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { useEdit } from '#web/lib/use-edit.ts';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { SpanFields } from '#web/ui/span-fields.tsx';
import { Switch } from '#web/ui/switch.tsx';
import { preferencesQuery } from './queries.ts';
import { useSavePreferences } from './use-save-preferences.ts';

const NIGHT = { from: '22:00', to: '08:00' };

export function QuietHours({ saved }: { saved: Preferences['quietHours'] }) {
  const { t } = useTranslation();
  const edit = useEdit(
    { quietHours: saved },
    { describe: () => (saved ? t('saving.now', { value: `${saved.from}–${saved.to}` }) : t('saving.now_empty')) },
  );
  const hours = edit.draft.quietHours;
  const saveAtOnce = useSavePreferences();
  const save = useAction({
    subject: ['preferences', 'quietHours'],
    run: (body: Body<'PUT /api/notifications/preferences'>) => send('PUT /api/notifications/preferences', { body }),
    onSuccess: ({ quietHours }) => patch(preferencesQuery, (others) => ({ ...others, quietHours })),
    failure: false,
  });
  const toggle = (isOn: boolean) => {
    edit.reset();
    save.reset();
    saveAtOnce({ quietHours: isOn ? NIGHT : null });
  };
  function errorAt(end: 'from' | 'to'): string | undefined {
    if (!hours?.[end]) return t('news.time_needed');
    return end === 'to' && hours.from === hours.to ? t('news.same_times') : undefined;
  }
  const isValid = !errorAt('from') && !errorAt('to');
  return (
    <>
      <Switch label={t('news.quiet')} hint={t('news.quiet_hint')} checked={hours !== null} onChange={toggle} />
      {hours && (
        <Form onSubmit={() => isValid && save.mutate(edit.submit())} error={save.error} conflict={edit.conflict}>
          <SpanFields value={hours} onChange={(quietHours) => edit.change({ quietHours })} errorAt={errorAt} />
          {edit.isEdited() && (
            <SubmitButton disabled={!isValid} isBusy={save.isPending}>
              {t('news.quiet_save')}
            </SubmitButton>
          )}
        </Form>
      )}
    </>
  );
}

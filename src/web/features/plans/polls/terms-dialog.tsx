import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { send } from '#web/lib/api/client.ts';
import { useAction } from '#web/lib/api/use-action.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form } from '#web/ui/form.tsx';
import { LIGHT } from '../queries.ts';
import { EndingFields, TERMS_FIELDS, type Terms, TitleField, useTermsDraft } from './terms-fields.tsx';

export function TermsDialog({ plan, onClose }: { plan: Plan; onClose: () => void }) {
  const { t } = useTranslation();
  const draft = useTermsDraft(plan);
  const save = useAction({
    run: (body: Terms) => send('PUT /api/events/:id', { params: { id: plan.id }, query: LIGHT, body }),
    onSuccess: onClose,
    failure: false,
  });
  const submit = () => {
    const terms = draft.read();
    if (terms) save.mutate(terms);
  };
  return (
    <Dialog title={t('polls.settings')} description={t('polls.settings_hint')} onClose={onClose}>
      <Form onSubmit={submit} error={save.error} fields={TERMS_FIELDS}>
        <TitleField draft={draft} error={save.error} />
        <EndingFields draft={draft} error={save.error} />
        <Button type="submit" variant="primary" isBusy={save.isPending}>
          {t('common.save')}
        </Button>
      </Form>
    </Dialog>
  );
}

import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';
import { useMembersOf } from '#web/features/plans/all-participants.tsx';
import type { DetailsDraft } from '#web/features/plans/form/use-details-draft.ts';
import { GridFields } from './grid-fields.tsx';

/** A grid's days and hours, on the page that edits its poll. */
export default function GridEditor({ plan, form, error }: { plan: Plan; form: DetailsDraft; error: unknown }) {
  const { t } = useTranslation();
  const people = useMembersOf(plan);
  return (
    <fieldset aria-label={t('event_form.when')} className="flex min-w-0 flex-col gap-3">
      <GridFields
        draft={form.draft.grid}
        onChange={(grid) => form.change({ grid })}
        {...{ people, error, timeZone: plan.timeZone }}
      />
      {form.isEdited('grid') && plan.replies.answered > 0 && (
        <p className="text-sm text-subtle">{t('poll_form.paint_kept')}</p>
      )}
    </fieldset>
  );
}

import { useTranslation } from 'react-i18next';
import { type Category, OUTINGS } from '#contract/ideas/kinds.ts';
import { Choice } from '#web/ui/choice.tsx';
import { Options, SelectField, TextAreaField, TextField } from '#web/ui/field.tsx';
import { SECTIONS } from '../sections/sections.ts';
import type { IdeaDraft } from './use-idea-draft.ts';

export const IDEA_FIELDS = ['title', 'minutes', 'minPeople', 'maxPeople', 'items', 'note', 'link'] as const;

/** A team counts its author, and is shown as a number of helpers. */
const TEAM_SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 16, 21];

interface IdeaFieldsProps {
  category: Category;
  form: IdeaDraft;
  error: unknown;
}

export function IdeaFields({ category, form: { draft, change, bind }, error }: IdeaFieldsProps) {
  const { t } = useTranslation();
  const count = { type: 'number', inputMode: 'numeric', min: 1 } as const;
  return (
    <>
      <TextField label={t(`sections.${category}.title_label`)} {...bind('title', error)} />
      {SECTIONS[category].blank.outing && (
        <Choice
          label={t('idea_form.outing')}
          look="segments"
          options={OUTINGS}
          value={draft.outing ?? undefined}
          onChange={(outing) => change({ outing })}
        >
          {(outing) => t(`outings.${outing}`)}
        </Choice>
      )}
      {draft.outing !== 'trip' && (
        <TextField label={t(`sections.${category}.minutes`)} {...count} {...bind('minutes', error)} />
      )}
      <div className="grid grid-cols-2 gap-3">
        {SECTIONS[category].needsHelpers ? (
          <SelectField label={t('idea_form.helpers')} {...bind('minPeople', error)}>
            <Options values={[...new Set([...TEAM_SIZES, Number(draft.minPeople)])]}>{(size) => size - 1}</Options>
          </SelectField>
        ) : (
          <TextField label={t('idea_form.min')} {...count} {...bind('minPeople', error)} />
        )}
        <TextField
          label={t('idea_form.max')}
          placeholder={t('idea_form.no_limit')}
          {...count}
          {...bind('maxPeople', error)}
        />
      </div>
      <TextAreaField
        label={t(`sections.${category}.items`)}
        hint={t('idea_form.items_hint')}
        rows={3}
        {...bind('items', error)}
      />
      <TextAreaField label={t('idea_form.note')} rows={2} {...bind('note', error)} />
      <TextField label={t('idea_form.link')} type="url" placeholder="https://" {...bind('link', error)} />
    </>
  );
}

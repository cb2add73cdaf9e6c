import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '#contract/limits.ts';
import { TextField } from '#web/ui/field.tsx';
import { FormCover } from './form-cover.tsx';
import type { DetailsDraft } from './use-details-draft.ts';

interface FormLayoutProps {
  form: DetailsDraft;
  error: unknown;
  titleLabel: string;
  when: ReactNode;
  /** Who is invited, the rare fields, and the button. */
  children: ReactNode;
}

const COLUMN = 'flex min-w-0 flex-col gap-5';

/** The inside of the forms of a plan and of a poll, in the order of the invitation that they make. */
export function FormLayout({ form, error, titleLabel, when, children }: FormLayoutProps) {
  const { t } = useTranslation();
  return (
    <>
      <FormCover form={form} />
      <div className="grid items-start gap-5 lg:mt-2 xl:grid-cols-2 xl:gap-12">
        <div className={COLUMN}>
          <TextField
            label={titleLabel}
            placeholder={t('event_form.title_example')}
            maxLength={MAX_TITLE_LENGTH}
            {...form.bind('title', error)}
          />
          {when}
          <TextField label={t('event_form.location')} {...form.bind('location', error)} />
        </div>
        <div className={COLUMN}>{children}</div>
      </div>
    </>
  );
}
